#pragma once

#include "compiler/intel/machine/operand.h"
#include "compiler/ir/instruction.h"
#include "compiler/support/result.h"
#include "compiler/support/stage.h"

namespace passlens {

class Shader;

namespace intel {

/// Stands for the push constants where a uniform buffer's index is expected.
constexpr uint32_t pushConstantBuffer = ~uint32_t(0);

/// A stretch of a buffer that the hardware copies into registers before the thread starts.
struct PushedRange
{
    uint32_t buffer = 0;
    uint32_t firstByte = 0;
    unsigned size = 0; ///< In registers.
    unsigned firstRegister = 0;
    unsigned loads = 0;
};

/// A load_ubo or load_push_constant whose place is known when compiling.
struct ConstantLoad
{
    uint32_t buffer = 0;
    uint32_t offset = 0;
};

std::optional<ConstantLoad> asConstantLoad(const Instruction &instruction);

/// What the code and the driver agree on: the thread payload, the binding table and the vertex in the URB.
/// A register number of 0 means that the part is absent.
struct ThreadLayout
{
    Stage stage = Stage::Vertex;

    std::array<unsigned, 6> barycentrics{}; ///< By barycentricIndex().
    unsigned sourceDepth = 0;
    unsigned sourceW = 0;
    unsigned samplePositions = 0;
    unsigned coverageMask = 0;
    unsigned fixedRegisters = 0;
    std::vector<PushedRange> pushed;
    std::array<unsigned, SlotCount> inputs{};
    unsigned systemValues = 0; ///< Vertex: one more attribute. Compute: one more register of constants.
    unsigned payloadRegisters = 0;

    bool perSample = false;
    bool terminates = false;
    bool tracksLivePixels = false;

    std::array<uint8_t, SlotCount> outputMasks{};
    std::array<unsigned, SlotCount> urbSlotOf{}; ///< For each written output.
    unsigned urbSlots = 0;

    // The binding table starts with the render targets.
    unsigned firstUbo = 0;
    unsigned firstSsbo = 0;
    unsigned firstTexture = 0;
    unsigned firstImage = 0;
    unsigned firstPackedImage = 0; ///< The images again, with each texel as unsigned integers.
    unsigned pushConstantSurface = 0;

    std::vector<std::string> description; ///< All of the above, for the comment at the top of the assembly.

    /// The register that holds a dword of a buffer, or no operand.
    Operand findPushed(uint32_t buffer, uint32_t offset) const;
};

/// Which dword of its URB slot holds a component of a vertex's output. The fragment stage gets whole slots, so it
/// finds its input at the same place.
unsigned dwordInSlot(uint32_t location, unsigned component);

/// For load_barycentric_pixel, _centroid or _sample.
unsigned barycentricIndex(const Instruction &load);

Result<ThreadLayout> planThread(const Shader &shader, unsigned width, unsigned registerLimit);

} // namespace intel
} // namespace passlens
