#include "compiler/ir/evaluate.h"

#include "compiler/ir/alu_encoding.h"
#include "compiler/ir/alu_math.h"

namespace passlens {
namespace {

using namespace alu_math;
using Scalars = std::array<uint64_t, 4>;

template <bool wide, AluType result, AluType a, AluType b = a, AluType c = a, AluType d = a>
uint64_t apply(const Scalars &in, auto compute)
{
    return encode(Native<wide, result>(
        compute(decode<wide, a>(in[0]), decode<wide, b>(in[1]), decode<wide, c>(in[2]), decode<wide, d>(in[3]))));
}

template <bool wide>
uint64_t evaluateComponent(Opcode opcode, const Scalars &in)
{
    // clang-format off
#define LIST(...) __VA_ARGS__
#define ALU(name, text, result, sources, traits, value, help) \
    case Opcode::name: \
        return apply<wide, result, LIST sources>( \
            in, [](auto a, [[maybe_unused]] auto b, [[maybe_unused]] auto c, [[maybe_unused]] auto d) { return value; });
    using enum AluType;
    switch (opcode) {
#include "compiler/ir/alu_table.inc"
    default: return 0;
    }
    // clang-format on
}

} // namespace

Constant evaluateAlu(Opcode opcode, unsigned bitSize, unsigned components, std::span<const Constant> sources)
{
    const OpcodeInfo &info = infoOf(opcode);
    const auto compute = bitSize == 64 ? evaluateComponent<true> : evaluateComponent<false>;
    const auto componentAt = [&](unsigned component) {
        Scalars in{};
        for (size_t i = 0; i < sources.size(); ++i)
            in[i] = sources[i][component];
        return compute(opcode, in);
    };

    Constant result{};
    if (isVectorOpcode(opcode)) {
        for (size_t i = 0; i < sources.size(); ++i)
            result[i] = sources[i][0];
    } else if (info.sourceComponents != 0) {
        result[0] = componentAt(0);
        for (unsigned i = 1; i < info.sourceComponents; ++i)
            result[0] = compute(Opcode::Fadd, {result[0], componentAt(i)});
    } else {
        for (unsigned i = 0; i < components; ++i)
            result[i] = componentAt(i);
    }
    const unsigned fixed = fixedBitSize(info.resultType);
    for (uint64_t &component : result)
        component &= lowBits(fixed ? fixed : bitSize);
    return result;
}

Constant evaluateAlu(const Instruction &alu, std::span<const Constant> sourceValues)
{
    std::array<Constant, 4> swizzled{};
    for (unsigned i = 0; i < alu.sourceCount(); ++i) {
        for (unsigned component = 0; component < alu.aluSourceComponents(); ++component)
            swizzled[i][component] = sourceValues[i][alu.use(i).swizzle[component]];
    }
    return evaluateAlu(alu.opcode(), operandBitSize(alu), alu.components(), {swizzled.data(), alu.sourceCount()});
}

unsigned operandBitSize(const Instruction &alu)
{
    for (unsigned i = 0; i < alu.sourceCount(); ++i) {
        if (alu.info().sourceTypes[i] <= AluType::Uint)
            return alu.source(i)->bitSize();
    }
    return 32;
}

} // namespace passlens
