#pragma once

#include "compiler/intel/machine/operand.h"
#include "compiler/intel/machine/target.h"
#include "compiler/intel/select/urb_layout.h"
#include "compiler/support/stage.h"

namespace passlens::intel {

/// A stretch of a buffer that the hardware copies into registers before the thread starts.
struct PushedRange
{
    uint32_t buffer = 0;
    uint32_t firstByte = 0;
    unsigned size = 0; ///< In registers.
    unsigned firstRegister = 0;
    unsigned loads = 0;
};

/// What the code and the driver agree on: the thread payload, the binding table and the entries in the URB.
/// A register number of 0 means that the part is absent.
struct ThreadLayout
{
    Target target;
    Stage stage = Stage::Vertex;

    unsigned outputHandles = 0;
    unsigned inputHandles = 0;
    unsigned primitiveIds = 0;
    unsigned tessCoords = 0;
    std::array<unsigned, 6> barycentrics{}; ///< By barycentricIndex().
    unsigned sourceDepth = 0;
    unsigned sourceW = 0;
    unsigned samplePositions = 0;
    unsigned coverageMask = 0;
    unsigned fixedRegisters = 0;
    unsigned drawConstants = 0;
    std::vector<PushedRange> pushed;
    std::array<unsigned, SlotCount> inputs{};
    std::array<uint8_t, SlotCount> attributeSlots{}; ///< Where those that have no registers are in the vertex's entry.
    unsigned systemValues = 0; ///< Vertex: one more attribute. Compute: one more register of constants.
    unsigned drawValues = 0;   ///< Vertex: another attribute.
    unsigned pushedPatch = 0;
    unsigned pushedPatchDwords = 0;
    unsigned payloadRegisters = 0;

    bool usesScratch = false;
    bool perSample = false;
    bool terminates = false;
    bool tracksLivePixels = false;
    unsigned derivatives = 0;

    SlotMasks outputMasks{};
    UrbLayout urb;

    // The binding table starts with the render targets.
    unsigned firstUbo = 0;
    unsigned firstSsbo = 0;
    unsigned firstTexture = 0;
    unsigned firstImage = 0;
    unsigned firstPackedImage = 0; ///< The images again, with each texel as unsigned integers.
    unsigned pushConstantSurface = 0;

    std::vector<std::string> description; ///< All of the above, for the comment at the top of the assembly.

    /// A driver would compile the stage in vec4 form, and the hardware lacks this payload and these URB messages.
    bool standsInForVec4() const { return stage < Stage::Fragment && !target.scalarVertexStages; }
    /// The register that holds a dword of a buffer, or no operand.
    Operand findPushed(uint32_t buffer, uint32_t offset) const;
};

uint64_t threadsInWorkgroup(const Shader &shader, unsigned width);
/// Whether the threads of a workgroup must run at the same time. If not, a driver can dispatch it in parts.
bool threadsCooperate(const Shader &shader, const ShaderUsage &usage);

Result<ThreadLayout> planThread(const Shader &shader, const Target &target, unsigned width, unsigned registerLimit,
                                VertexForm form = VertexForm::Fixed);

} // namespace passlens::intel
