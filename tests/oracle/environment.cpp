#include "tests/oracle/interpreter.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace passlens {
namespace {

/// Unsized and huge arrays get this many elements of their own type.
constexpr uint32_t seededElements = 128;

uint64_t seededScalar(BaseType base, std::mt19937 &random)
{
    if (base == BaseType::Float)
        return std::bit_cast<uint32_t>(float(random() % 4001) / 1000 - 2);
    if (base == BaseType::Double)
        return std::bit_cast<uint64_t>(double(random() % 4001) / 1000 - 2);
    return random() % (base == BaseType::Bool ? 2 : 8);
}

void fill(const Pointer &pointer, Memory &memory, std::mt19937 &random)
{
    const Type *type = pointer.type;
    if (type->element || type->isStruct()) {
        const uint32_t count =
            type->isArray() && (type->length == 0 || type->length > seededElements) ? seededElements : type->length;
        for (uint32_t i = 0; i < count; ++i)
            fill(pointer.child(i), memory, random);
    } else if (!type->isOpaque()) {
        const uint64_t bits = seededScalar(type->base, random);
        for (uint32_t i = 0; i < type->wordCount(); ++i)
            memory[pointer.word().plus(i)] = uint32_t(bits >> 32 * i);
    }
}

bool agree(uint32_t a, uint32_t b, float tolerance)
{
    const auto x = std::bit_cast<float>(a);
    const auto y = std::bit_cast<float>(b);
    // Small integers look like denormals, and small negative ones like NaNs with a payload. Both must match exactly.
    const auto isFloat = [](uint32_t bits, float value) { return std::isnormal(value) || bits << 1 == 0; };
    const auto isQuietNan = [](uint32_t bits) { return bits << 1 == 0x7fc00000u << 1; };
    return a == b || (isQuietNan(a) && isQuietNan(b)) ||
           (tolerance > 0 && isFloat(a, x) && isFloat(b, y) &&
            std::abs(x - y) <= tolerance * std::max({1.0f, std::abs(x), std::abs(y)}));
}

uint32_t wordAt(const Memory &memory, const Address &address)
{
    const auto found = memory.find(address);
    return found == memory.end() ? 0 : found->second;
}

bool agreeAsDoubles(const Outcome &a, const Outcome &b, const Address &low, float tolerance)
{
    if (tolerance == 0 || (!a.doubles.contains(low) && !b.doubles.contains(low)))
        return false;
    const auto doubleIn = [&](const Outcome &side) {
        return std::bit_cast<double>(wordAt(side.written, low) | uint64_t(wordAt(side.written, low.plus(1))) << 32);
    };
    const double x = doubleIn(a);
    const double y = doubleIn(b);
    return (std::isnan(x) && std::isnan(y)) || std::abs(x - y) <= tolerance * std::max({1.0, std::abs(x), std::abs(y)});
}

} // namespace

Environment seededEnvironment(const Shader &shader, uint32_t seed)
{
    Environment environment;
    environment.seed = seed + 1;
    std::mt19937 random(seed);
    for (const Variable *variable : shader.variables(
             modesOf(Mode::ShaderIn, Mode::Ubo, Mode::Ssbo, Mode::PushConst, Mode::Uniform, Mode::AtomicCounter)))
        fill(Pointer::to(shader, *variable), environment.memory, random);

    Memory &memory = environment.memory;
    for (const Opcode opcode :
         {Opcode::LoadVertexId, Opcode::LoadInstanceId, Opcode::LoadBaseInstance, Opcode::LoadFrontFace})
        memory[Address::systemValue(opcode)] = uint32_t(random() % (opcode == Opcode::LoadFrontFace ? 2 : 4));
    for (uint32_t i = 0; i < 3; ++i) {
        memory[Address::systemValue(Opcode::LoadLocalInvocationId, i)] =
            uint32_t(random() % std::max(shader.info().workgroupSize[i], 1u));
        memory[Address::systemValue(Opcode::LoadWorkgroupId, i)] = uint32_t(random() % 2);
        memory[Address::systemValue(Opcode::LoadNumWorkgroups, i)] = 2;
    }
    for (uint32_t i = 0; i < 4; ++i)
        memory[Address::systemValue(Opcode::LoadFragCoord, i)] = std::bit_cast<uint32_t>(float(random() % 8) + 0.5f);
    for (const Opcode opcode :
         {Opcode::LoadBaseVertex, Opcode::LoadDrawId, Opcode::LoadViewIndex, Opcode::LoadPrimitiveId})
        memory[Address::systemValue(opcode)] = uint32_t(random() % 2);
    const ShaderInfo &info = shader.info();
    const uint32_t invocations = info.stage == Stage::TessControl ? info.outputVertices : info.invocations;
    memory[Address::systemValue(Opcode::LoadInvocationId)] = uint32_t(random() % std::max(invocations, 1u));
    memory[Address::systemValue(Opcode::LoadPatchVerticesIn)] =
        info.stage == Stage::TessEval && info.outputVertices ? info.outputVertices : 3;
    for (uint32_t i = 0; i < 3; ++i)
        memory[Address::systemValue(Opcode::LoadTessCoord, i)] = std::bit_cast<uint32_t>(float(random() % 9) / 8);
    memory[Address::systemValue(Opcode::LoadFramebufferHeight)] = std::bit_cast<uint32_t>(8.0f);
    return environment;
}

std::optional<std::string> findDifference(const Outcome &a, const Outcome &b, float tolerance)
{
    constexpr std::string_view ends[] = {"finished", "discarded", "out of budget"};
    if (a.end != b.end)
        return fmt::format("{} against {}", ends[size_t(a.end)], ends[size_t(b.end)]);
    if (a.emitted != b.emitted)
        return fmt::format("the strips of {} vertices against those of {}", a.emitted.size(), b.emitted.size());
    for (const Outcome *side : {&a, &b}) {
        for (const auto &word : side->written) {
            const uint32_t x = wordAt(a.written, word.first);
            const uint32_t y = wordAt(b.written, word.first);
            if (!agree(x, y, tolerance) && !agreeAsDoubles(a, b, word.first, tolerance) &&
                !agreeAsDoubles(a, b, word.first.plus(~0u), tolerance))
                return fmt::format("{}: {:#x} ({}) against {:#x} ({})", toString(word.first), x,
                                   std::bit_cast<float>(x), y, std::bit_cast<float>(y));
        }
    }
    return std::nullopt;
}

} // namespace passlens
