#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/soft_float.h"
#include "compiler/passes/common/wide_numbers.h"

namespace passlens {
namespace {

using namespace words;
using soft::Rounding;

Words subtract(const Words &x, const Words &y)
{
    return soft::add(x, soft::negate(y));
}

Words remainderOf(const Words &x, const Words &y, Rounding rounding)
{
    return subtract(x, soft::multiply(y, soft::roundToWhole(soft::divide(x, y), rounding)));
}

/// The opcodes that are several operations round after each, as alu_table.inc defines them.
Words inSoftware(Opcode opcode, std::span<const Words> sources)
{
    using enum Opcode;
    const Words &a = sources.front();
    const Words &b = sources[std::min<size_t>(1, sources.size() - 1)];
    const Words &c = sources.back();
    const Words zero = soft::constant(0);
    const Words one = soft::constant(1);
    switch (opcode) {
    case Fneg: return soft::negate(a);
    case Fabs: return soft::absolute(a);
    case Fsat: return choose(soft::less(zero, a), choose(below(a, one), a, one), zero);
    case Fsign: return choose(isZero(a) | isNan(a), zero, {0, one[1] | signOf(a)});
    case Fadd: return soft::add(a, b);
    case Fsub: return subtract(a, b);
    case Fmul: return soft::multiply(a, b);
    case Ffma: return soft::multiplyAdd(a, b, c);
    case Flrp: return soft::add(soft::multiply(a, subtract(one, c)), soft::multiply(b, c));
    case Fdiv: return soft::divide(a, b);
    case Frcp: return soft::divide(one, a);
    case Fmod: return remainderOf(a, b, Rounding::Down);
    case Frem: return remainderOf(a, b, Rounding::TowardsZero);
    case Fsqrt: return soft::squareRoot(a);
    case Frsq: return soft::divide(one, soft::squareRoot(a));
    case Fmin: return soft::minimum(a, b);
    case Fmax: return soft::maximum(a, b);
    case Flt: return {soft::less(a, b)};
    case Fge: return {soft::atLeast(a, b)};
    case Feq: return {soft::equal(a, b)};
    case Fneu: return {~soft::equal(a, b)};
    case Ftrunc: return soft::roundToWhole(a, Rounding::TowardsZero);
    case Ffloor: return soft::roundToWhole(a, Rounding::Down);
    case Fceil: return soft::roundToWhole(a, Rounding::Up);
    case FroundEven: return soft::roundToWhole(a, Rounding::NearestEven);
    case Ffract: return subtract(a, soft::roundToWhole(a, Rounding::Down));
    case Ldexp: return soft::ldexp(a, b[0]);
    case FrexpSig: return soft::frexpSignificand(a);
    case FrexpExp: return {soft::frexpExponent(a)};
    case F2f32: return soft::narrow(a);
    case F2f64: return soft::widen(a);
    default: return soft::convert(opcode, a);
    }
}

bool run(Shader &shader, PassContext &context)
{
    return lowerToWords(shader, context, WideNumber::Double, inSoftware);
}

} // namespace

extern const Pass lowerSoftDoubles = {
    "lower_soft_doubles", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Computes doubles in software: each operation takes its operands apart, works on their exponents "
                    "and significands as 32-bit integers, and rounds the result.")};

} // namespace passlens
