#include "compiler/exec/interpreter.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace passlens {
namespace {

/// Unsized and huge arrays get this many elements of their own type.
constexpr uint32_t seededElements = 128;

void fill(const Pointer &pointer, Memory &memory, std::mt19937 &random)
{
    const Type *type = pointer.type;
    if (type->element || type->isStruct()) {
        const uint32_t count =
            type->isArray() && (type->length == 0 || type->length > seededElements) ? seededElements : type->length;
        for (uint32_t i = 0; i < count; ++i)
            fill(pointer.child(i), memory, random);
    } else if (type->base == BaseType::Float) {
        memory[pointer.address] = std::bit_cast<uint32_t>(float(random() % 4001) / 1000 - 2);
    } else {
        memory[pointer.address] = uint32_t(random() % (type->base == BaseType::Bool ? 2 : 8));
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

} // namespace

Environment seededEnvironment(const Shader &shader, uint32_t seed)
{
    Environment environment;
    environment.seed = seed + 1;
    std::mt19937 random(seed);
    for (const Variable *variable : shader.variables(modesOf(Mode::ShaderIn, Mode::Ubo, Mode::Ssbo, Mode::PushConst)))
        fill(Pointer::to(*variable), environment.memory, random);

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
    return environment;
}

std::optional<std::string> findDifference(const Outcome &a, const Outcome &b, float tolerance)
{
    constexpr std::string_view ends[] = {"finished", "discarded", "out of budget"};
    if (a.end != b.end)
        return fmt::format("{} against {}", ends[size_t(a.end)], ends[size_t(b.end)]);
    for (const Outcome *side : {&a, &b}) {
        for (const auto &word : side->written) {
            const uint32_t x = wordAt(a.written, word.first);
            const uint32_t y = wordAt(b.written, word.first);
            if (!agree(x, y, tolerance))
                return fmt::format("{}: {:#x} ({}) against {:#x} ({})", toString(word.first), x,
                                   std::bit_cast<float>(x), y, std::bit_cast<float>(y));
        }
    }
    return std::nullopt;
}

} // namespace passlens
