#include "compiler/passes/common/float_range.h"

#include "compiler/passes/common/values.h"

namespace passlens {
namespace {

/// Enough for the length of a vector of four, in a sum.
constexpr int maxDepth = 6;

bool isNotNegativeScalar(const Src &scalar, int depth)
{
    const Value *value = scalar.value;
    if (value->isConstant())
        return constantOf(scalar)[0] >> (value->bitSize() - 1) == 0;
    if (depth == maxDepth || !value->is(Category::Alu))
        return false;
    const auto read = [&](unsigned i) { return value->aluSource(i).channel(scalar.swizzle[0]); };
    const auto holdsFor = [&](unsigned i) { return isNotNegativeScalar(read(i), depth + 1); };
    const auto holdsForProduct = [&] { return isSameSource(read(0), read(1)) || (holdsFor(0) && holdsFor(1)); };
    switch (value->opcode()) {
    case Opcode::Fabs:
    case Opcode::Fsat:
    case Opcode::Fexp2:
    case Opcode::Ffract:
    case Opcode::B2f32:
    case Opcode::U2f32:
    case Opcode::U2f64: return true;
    case Opcode::Fsqrt:
    case Opcode::Fpow:
    case Opcode::Ffloor:
    case Opcode::Fceil:
    case Opcode::Ftrunc:
    case Opcode::FroundEven: return holdsFor(0);
    case Opcode::Fmul: return holdsForProduct();
    case Opcode::Ffma: return holdsForProduct() && holdsFor(2);
    case Opcode::Fadd:
    case Opcode::Fmin: return holdsFor(0) && holdsFor(1);
    case Opcode::Fmax: return holdsFor(0) || holdsFor(1);
    case Opcode::Bcsel: return holdsFor(1) && holdsFor(2);
    case Opcode::Fdot2:
    case Opcode::Fdot3:
    case Opcode::Fdot4: return isSameSource(value->aluSource(0), value->aluSource(1));
    default: return false;
    }
}

} // namespace

bool isNotNegative(const Src &source)
{
    for (unsigned i = 0; i < source.components; ++i) {
        if (!isNotNegativeScalar(source.channel(i), 0))
            return false;
    }
    return true;
}

} // namespace passlens
