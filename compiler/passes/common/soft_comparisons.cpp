#include "compiler/passes/common/soft_float.h"

namespace passlens::words::soft {
namespace {

/// Doubles are in the order of their bits as signed integers, unless both are negative. Here -0 comes before +0.
Word comesBefore(const Words &x, const Words &y)
{
    const Words flip(2, signMask(x[1] & y[1]));
    return words::less(x ^ flip, y ^ flip);
}

Word areBothZero(const Words &x, const Words &y)
{
    return words::equal(anyBits(absolute(x | y)), 0);
}

Word areOrdered(const Words &x, const Words &y)
{
    return ~(isNan(x) | isNan(y));
}

Words chooseNumber(const Word &prefersX, const Words &x, const Words &y)
{
    return choose(isNan(y) | (prefersX & ~isNan(x)), x, y);
}

} // namespace

Word equal(const Words &x, const Words &y)
{
    // If the bits are equal, one test for NaN will do, and that of a constant is free.
    return (words::equal(x, y) & ~isNan(y[1].constant() ? y : x)) | areBothZero(x, y);
}

Word less(const Words &x, const Words &y)
{
    return comesBefore(x, y) & ~areBothZero(x, y) & areOrdered(x, y);
}

Word atLeast(const Words &x, const Words &y)
{
    return (~comesBefore(x, y) | areBothZero(x, y)) & areOrdered(x, y);
}

Words minimum(const Words &x, const Words &y)
{
    return chooseNumber(comesBefore(x, y), x, y);
}

Words maximum(const Words &x, const Words &y)
{
    return chooseNumber(comesBefore(y, x), x, y);
}

} // namespace passlens::words::soft
