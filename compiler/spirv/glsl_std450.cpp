#include "compiler/ir/deref.h"
#include "compiler/spirv/numbers.h"
#include "compiler/spirv/translation.h"

#include <spirv/unified1/GLSL.std.450.h>

#include <limits>
#include <numbers>

namespace passlens::spirv {
namespace {

using enum Opcode;

constexpr float pi = std::numbers::pi_v<float>;

std::optional<Opcode> findDirect(GLSLstd450 function)
{
    switch (function) {
    case GLSLstd450Round:
    case GLSLstd450RoundEven: return FroundEven;
    case GLSLstd450Trunc: return Ftrunc;
    case GLSLstd450FAbs: return Fabs;
    case GLSLstd450SAbs: return Iabs;
    case GLSLstd450FSign: return Fsign;
    case GLSLstd450SSign: return Isign;
    case GLSLstd450Floor: return Ffloor;
    case GLSLstd450Ceil: return Fceil;
    case GLSLstd450Fract: return Ffract;
    case GLSLstd450Sin: return Fsin;
    case GLSLstd450Cos: return Fcos;
    case GLSLstd450Pow: return Fpow;
    case GLSLstd450Exp2: return Fexp2;
    case GLSLstd450Log2: return Flog2;
    case GLSLstd450Sqrt: return Fsqrt;
    case GLSLstd450InverseSqrt: return Frsq;
    case GLSLstd450NMin:
    case GLSLstd450FMin: return Fmin;
    case GLSLstd450UMin: return Umin;
    case GLSLstd450SMin: return Imin;
    case GLSLstd450NMax:
    case GLSLstd450FMax: return Fmax;
    case GLSLstd450UMax: return Umax;
    case GLSLstd450SMax: return Imax;
    case GLSLstd450FMix: return Flrp;
    case GLSLstd450Fma: return Ffma;
    case GLSLstd450Ldexp: return Ldexp;
    case GLSLstd450FindILsb: return FindLsb;
    case GLSLstd450FindSMsb: return IfindMsb;
    case GLSLstd450FindUMsb: return UfindMsb;
    default: return std::nullopt;
    }
}

/// Builds the functions that the IR has no opcode for from those that it has.
class Expander
{
public:
    Expander(Builder &builder, unsigned bitSize) : b(builder), m_bitSize(bitSize) {}

    /// Null if it does not know the function.
    Value *expand(GLSLstd450 function, Src x, Src y, Src z)
    {
        if (Value *value = transcendental(function, x, y))
            return value;
        if (Value *value = geometric(function, x, y, z))
            return value;
        if (Value *value = packing(function, x))
            return value;
        return common(function, x, y, z);
    }

private:
    /// Only functions of 32-bit floats have constants that are not exact.
    Value *number(float value) { return constReal(b, value, m_bitSize); }
    Value *scale(Src x, float factor) { return b.alu(Fmul, {x, number(factor)}); }
    Value *offset(Src x, float term) { return b.alu(Fadd, {x, number(term)}); }
    Value *from(float minuend, Src x) { return b.alu(Fsub, {number(minuend), x}); }
    Value *square(Src x) { return b.alu(Fmul, {x, x}); }
    Value *isNegative(Src x) { return b.alu(Flt, {x, number(0)}); }
    Value *negateIf(Src condition, Src x) { return b.alu(Bcsel, {condition, b.alu(Fneg, {x}), x}); }
    Value *exp(Src x, float times = 1) { return b.alu(Fexp2, {scale(x, times * std::numbers::log2e_v<float>)}); }
    Value *log(Src x, float times = 1) { return scale(b.alu(Flog2, {x}), times * std::numbers::ln2_v<float>); }
    Value *length(Src x) { return x.components == 1 ? b.alu(Fabs, {x}) : b.alu(Fsqrt, {b.dot(x, x)}); }
    Value *clamp(Src x, float low, float high) { return b.alu(Fmin, {b.alu(Fmax, {x, number(low)}), number(high)}); }
    /// sqrt(1 - x * x), in a form that keeps its precision near 1.
    Value *otherSide(Src x) { return b.alu(Fsqrt, {b.alu(Fmul, {from(1, x), offset(x, 1)})}); }

    Value *firstQuadrantAngle(Src y, Src x);
    Value *transcendental(GLSLstd450 function, Src x, Src y);
    Value *angle(GLSLstd450 function, Src x, Src y);
    Value *geometric(GLSLstd450 function, Src x, Src y, Src z);
    Value *refract(Src incident, Src normal, Src ratio);
    Value *pack(Src vector, bool isSigned);
    Value *unpack(Src word, unsigned count, bool isSigned);
    Value *packing(GLSLstd450 function, Src x);
    Value *common(GLSLstd450 function, Src x, Src y, Src z);

    Builder &b;
    unsigned m_bitSize;
};

/// atan(y / x) for x and y that are not negative.
Value *Expander::firstQuadrantAngle(Src y, Src x)
{
    // A minimax fit of atan(t) / t as a polynomial in t * t, from 0 to 1. Its relative error is below 5e-6.
    constexpr float coefficients[] = {-0.0134783953f, 0.0574727067f, -0.121235537f,
                                      0.195634837f,   -0.332994482f, 0.999995628f};
    // The last minimum turns the NaN of two infinities into their true ratio.
    Value *ratio = b.alu(Fmin, {b.alu(Fdiv, {b.alu(Fmin, {x, y}), b.alu(Fmax, {x, y})}), number(1)});
    Value *ratioSquared = square(ratio);
    Value *sum = number(coefficients[0]);
    for (const float coefficient : std::span(coefficients).subspan(1))
        sum = offset(b.alu(Fmul, {sum, ratioSquared}), coefficient);
    Value *angle = b.alu(Fmul, {sum, ratio});
    return b.alu(Bcsel, {b.alu(Flt, {x, y}), from(pi / 2, angle), angle});
}

Value *Expander::angle(GLSLstd450 function, Src x, Src y)
{
    const auto mirrorIfNegative = [&](Src side, Src angle) {
        return b.alu(Bcsel, {isNegative(side), from(pi, angle), angle});
    };
    Value *magnitude = b.alu(Fabs, {x});
    Value *angle = nullptr;
    switch (function) {
    case GLSLstd450Acos: return mirrorIfNegative(x, firstQuadrantAngle(otherSide(x), magnitude));
    case GLSLstd450Asin: angle = firstQuadrantAngle(magnitude, otherSide(x)); break;
    case GLSLstd450Atan: angle = firstQuadrantAngle(magnitude, number(1)); break;
    default: {
        // atan(0, 0) is undefined, but shaders expect the 0 that C gives.
        Value *run = b.alu(Fmax, {b.alu(Fabs, {y}), number(std::numeric_limits<float>::min())});
        angle = mirrorIfNegative(y, firstQuadrantAngle(magnitude, run));
    }
    }
    return negateIf(isNegative(x), angle);
}

Value *Expander::transcendental(GLSLstd450 function, Src x, Src y)
{
    switch (function) {
    case GLSLstd450Radians: return scale(x, pi / 180);
    case GLSLstd450Degrees: return scale(x, 180 / pi);
    case GLSLstd450Tan: return b.alu(Fdiv, {b.alu(Fsin, {x}), b.alu(Fcos, {x})});
    case GLSLstd450Asin:
    case GLSLstd450Acos:
    case GLSLstd450Atan:
    case GLSLstd450Atan2: return angle(function, x, y);
    case GLSLstd450Exp: return exp(x);
    case GLSLstd450Log: return log(x);
    case GLSLstd450Sinh: return scale(b.alu(Fsub, {exp(x), exp(x, -1)}), 0.5f);
    case GLSLstd450Cosh: return scale(b.alu(Fadd, {exp(x), exp(x, -1)}), 0.5f);
    case GLSLstd450Tanh: {
        // From 10 on the result is 1 as a float, and the power would overflow.
        Value *power = exp(b.alu(Fmin, {x, number(10)}), 2);
        return b.alu(Fdiv, {offset(power, -1), offset(power, 1)});
    }
    case GLSLstd450Asinh: {
        Value *magnitude = log(b.alu(Fadd, {b.alu(Fabs, {x}), b.alu(Fsqrt, {offset(square(x), 1)})}));
        return negateIf(isNegative(x), magnitude);
    }
    case GLSLstd450Acosh: return log(b.alu(Fadd, {x, b.alu(Fsqrt, {offset(square(x), -1)})}));
    case GLSLstd450Atanh: return log(b.alu(Fdiv, {offset(x, 1), from(1, x)}), 0.5f);
    default: return nullptr;
    }
}

Value *Expander::refract(Src incident, Src normal, Src ratio)
{
    Value *cosine = b.dot(normal, incident);
    Value *k = from(1, b.alu(Fmul, {square(ratio), from(1, square(cosine))}));
    Value *along = b.alu(Fadd, {b.alu(Fmul, {ratio, cosine}), b.alu(Fsqrt, {k})});
    Value *refracted = b.alu(Fsub, {b.alu(Fmul, {ratio, incident}), b.alu(Fmul, {along, normal})});
    return b.alu(Bcsel, {isNegative(k), number(0), refracted});
}

Value *Expander::geometric(GLSLstd450 function, Src x, Src y, Src z)
{
    switch (function) {
    case GLSLstd450Length: return length(x);
    case GLSLstd450Distance: return length(b.alu(Fsub, {x, y}));
    case GLSLstd450Normalize:
        return x.components == 1 ? b.alu(Fsign, {x}) : b.alu(Fmul, {x, b.alu(Frsq, {b.dot(x, x)})});
    case GLSLstd450Cross: {
        constexpr Swizzle yzx{1, 2, 0, 3};
        constexpr Swizzle zxy{2, 0, 1, 3};
        return b.alu(Fsub, {b.alu(Fmul, {x.swizzled(yzx, 3), y.swizzled(zxy, 3)}),
                            b.alu(Fmul, {x.swizzled(zxy, 3), y.swizzled(yzx, 3)})});
    }
    case GLSLstd450FaceForward: return b.alu(Bcsel, {isNegative(b.dot(z, y)), x, b.alu(Fneg, {x})});
    case GLSLstd450Reflect: return b.alu(Fsub, {x, b.alu(Fmul, {scale(b.dot(y, x), 2), y})});
    case GLSLstd450Refract: return refract(x, y, resizeReal(b, z, m_bitSize));
    default: return nullptr;
    }
}

Value *Expander::pack(Src vector, bool isSigned)
{
    const unsigned bits = 32u / vector.components;
    Value *clamped = isSigned ? clamp(vector, -1, 1) : b.alu(Fsat, {vector});
    Value *rounded = b.alu(FroundEven, {scale(clamped, float(lowBits(bits - isSigned)))});
    const Src fields =
        isSigned ? b.alu(Iand, {b.alu(F2i32, {rounded}), b.constInt(int64_t(lowBits(bits)))}) : b.alu(F2u32, {rounded});
    Src word = fields.channel(0);
    for (unsigned i = 1; i < vector.components; ++i)
        word = b.alu(Ior, {word, b.alu(Ishl, {fields.channel(i), b.constInt(i * bits)})});
    return word.value;
}

Value *Expander::unpack(Src word, unsigned count, bool isSigned)
{
    const unsigned bits = 32 / count;
    Value *fields = b.alu(isSigned ? IbitfieldExtract : UbitfieldExtract,
                          {word, b.constant(32, count, {0, bits, 2 * bits, 3 * bits}), b.constInt(bits)});
    Value *scaled = b.alu(Fdiv, {b.alu(isSigned ? I2f32 : U2f32, {fields}), number(float(lowBits(bits - isSigned)))});
    return isSigned ? b.alu(Fmax, {scaled, number(-1)}) : scaled;
}

Value *Expander::packing(GLSLstd450 function, Src x)
{
    switch (function) {
    case GLSLstd450PackSnorm4x8:
    case GLSLstd450PackSnorm2x16: return pack(x, true);
    case GLSLstd450PackUnorm4x8:
    case GLSLstd450PackUnorm2x16: return pack(x, false);
    case GLSLstd450PackHalf2x16: return b.alu(PackHalf2x16Split, {x.channel(0), x.channel(1)});
    case GLSLstd450PackDouble2x32: return castBits(b, x, 64);
    case GLSLstd450UnpackDouble2x32: return castBits(b, x, 32);
    case GLSLstd450UnpackSnorm4x8: return unpack(x, 4, true);
    case GLSLstd450UnpackSnorm2x16: return unpack(x, 2, true);
    case GLSLstd450UnpackUnorm4x8: return unpack(x, 4, false);
    case GLSLstd450UnpackUnorm2x16: return unpack(x, 2, false);
    case GLSLstd450UnpackHalf2x16: return b.vec({b.alu(UnpackHalf2x16SplitX, {x}), b.alu(UnpackHalf2x16SplitY, {x})});
    default: return nullptr;
    }
}

Value *Expander::common(GLSLstd450 function, Src x, Src y, Src z)
{
    switch (function) {
    case GLSLstd450NClamp:
    case GLSLstd450FClamp: return b.alu(Fmin, {b.alu(Fmax, {x, y}), z});
    case GLSLstd450UClamp: return b.alu(Umin, {b.alu(Umax, {x, y}), z});
    case GLSLstd450SClamp: return b.alu(Imin, {b.alu(Imax, {x, y}), z});
    case GLSLstd450Step: return resizeReal(b, b.alu(B2f32, {b.alu(Fge, {y, x})}), m_bitSize);
    case GLSLstd450SmoothStep: {
        Value *position = b.alu(Fsat, {b.alu(Fdiv, {b.alu(Fsub, {z, x}), b.alu(Fsub, {y, x})})});
        return b.alu(Fmul, {square(position), offset(scale(position, -2), 3)});
    }
    default: return nullptr;
    }
}

/// modf and frexp. The second part goes through a pointer, or else both come back in a struct.
void split(Translation &t, SpirvInstruction instruction, bool atExponent)
{
    Value *x = t.values.vector(instruction[5]);
    Value *second = t.b.alu(atExponent ? FrexpExp : Ftrunc, {x});
    Value *first = atExponent ? t.b.alu(FrexpSig, {x}) : t.b.alu(Fsub, {x, second});
    if (instruction[6] == 0)
        return t.values.defineLeaves(instruction[2], {first, second});
    Value *pointer = t.values.pointer(instruction[6]);
    t.b.storeDeref(pointer, second, 0xf, t.variables.accessOf(pointer));
    t.values.define(instruction[2], first);
}

Value *interpolate(Translation &t, SpirvInstruction instruction, Opcode opcode)
{
    Value *pointer = t.values.pointer(instruction[5]);
    if (pointer->mode() != Mode::ShaderIn)
        t.module.refuse(TR_NOOP("SpirvToIr", "interpolating a built-in value is not supported"));
    Value *input = isComponentDeref(t.b.shader(), pointer) ? pointer->source(0) : pointer;
    const unsigned components = t.b.shader().typeOf(input)->length;
    Value *value = opcode == InterpDerefAtCentroid
                       ? t.b.load(opcode, 32, components, {input})
                       : t.b.load(opcode, 32, components, {input, t.values.vector(instruction[6])});
    return input == pointer ? value : t.b.extractComponent(value, pointer->source(1));
}

void translateOnVectors(Translation &t, SpirvInstruction instruction)
{
    const auto function = GLSLstd450(instruction[4]);
    // These promise a result for NaN, which an inexact rewrite could lose.
    if (function == GLSLstd450NMin || function == GLSLstd450NMax || function == GLSLstd450NClamp)
        t.b.setExact(true);
    const std::span<const uint32_t> ids = instruction.from(5);
    std::array<Src, 3> sources;
    for (size_t i = 0; i < ids.size(); ++i)
        sources[i] = t.values.vector(ids[i]);
    const unsigned resultSize = t.types.plain(instruction[1])->bitSize(); // The IR gives a bit's position in 32 bits.
    if (const std::optional<Opcode> opcode = findDirect(function))
        t.values.define(instruction[2],
                        resizeSigned(t.b, buildAlu(t.b, *opcode, {sources.data(), ids.size()}), resultSize));
    else if (Value *value =
                 Expander(t.b, sources[0].value->bitSize()).expand(function, sources[0], sources[1], sources[2]))
        t.values.define(instruction[2], value);
    else
        t.module.refuseByName(TR_NOOP("SpirvToIr", "the instruction {0} is not supported"), t.module.current(), 3);
}

} // namespace

void translateGlslStd450(Translation &t, SpirvInstruction instruction)
{
    const SpirvId result = instruction[2];
    switch (const auto function = GLSLstd450(instruction[4])) {
    case GLSLstd450Determinant:
    case GLSLstd450MatrixInverse:
        if (const Leaves columns = t.values.leaves(instruction[5]); !t.module.refused()) {
            t.values.defineLeaves(result, function == GLSLstd450Determinant ? Leaves{buildDeterminant(t.b, columns)}
                                                                            : buildInverse(t.b, columns));
        }
        break;
    case GLSLstd450Modf:
    case GLSLstd450ModfStruct: split(t, instruction, false); break;
    case GLSLstd450Frexp:
    case GLSLstd450FrexpStruct: split(t, instruction, true); break;
    case GLSLstd450InterpolateAtCentroid:
        t.values.define(result, interpolate(t, instruction, InterpDerefAtCentroid));
        break;
    case GLSLstd450InterpolateAtSample:
        t.values.define(result, interpolate(t, instruction, InterpDerefAtSample));
        break;
    case GLSLstd450InterpolateAtOffset:
        t.values.define(result, interpolate(t, instruction, InterpDerefAtOffset));
        break;
    default: translateOnVectors(t, instruction); break;
    }
}

} // namespace passlens::spirv
