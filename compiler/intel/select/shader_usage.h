#pragma once

#include "compiler/ir/instruction.h"

#include <bitset>
#include <set>
#include <vector>

namespace passlens {

class Shader;

namespace intel {

/// Stands for the push constants where a uniform buffer's index is expected.
constexpr uint32_t pushConstantBuffer = ~uint32_t(0);

/// A load_ubo or load_push_constant whose place is known when compiling.
struct ConstantLoad
{
    uint32_t buffer = 0;
    uint32_t offset = 0;
};

std::optional<ConstantLoad> asConstantLoad(const Instruction &instruction);

/// For load_barycentric_pixel, _centroid or _sample.
unsigned barycentricIndex(const Instruction &load);

bool usesSampler(const Instruction &texture);

/// The parts of an intrinsic that reads or writes an input or an output.
struct InterfaceAccess
{
    explicit InterfaceAccess(const Instruction &access);

    uint32_t location = 0;         ///< With the offset, if that is a constant.
    unsigned component = 0;        ///< The first.
    unsigned mask = 0;             ///< Of the value's components.
    const Value *vertex = nullptr; ///< If the access names one.
    const Value *offset = nullptr; ///< If it is not a constant.
};

/// The components of each location.
using SlotMasks = std::array<uint8_t, SlotCount>;

/// What a shader asks of the hardware, which decides the layout of its thread.
struct ShaderUsage
{
    explicit ShaderUsage(const Shader &shader);

    template <typename... Opcodes>
    bool uses(Opcodes... anyOf) const
    {
        return (opcodes[size_t(anyOf)] || ...);
    }
    bool writesMemory() const;
    /// In slots.
    unsigned inputCount() const;

    std::bitset<size_t(Opcode::Count)> opcodes;
    SlotMasks inputs{};
    SlotMasks outputs{};
    std::bitset<6> barycentrics; ///< By barycentricIndex().
    std::vector<const Instruction *> constantLoads;
    std::vector<const Instruction *> inputLoads;
    std::set<uint32_t> rectangleSamplers;
    std::set<ImageFormat> loadedFormats;
    unsigned derivatives = 0; ///< The instructions that need neighbours.
    bool cutsStrips = false;  ///< A vertex may be emitted after an end_primitive.

private:
    void note(const Instruction &instruction);
    void noteTexture(const Instruction &texture);
};

} // namespace intel
} // namespace passlens
