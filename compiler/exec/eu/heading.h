#pragma once

#include "compiler/exec/eu/assembly.h"
#include "compiler/exec/eu/platform.h"
#include "compiler/ir/shader.h"

namespace passlens::exec::eu {

/// What the hardware puts into registers before a thread starts.
enum class Part : uint8_t {
    Header,
    OutputHandles,
    HandleDwords,    ///< One for each input vertex.
    HandleRegisters, ///< One for each input vertex, with a handle for each channel.
    PrimitiveIds,
    TessCoordinates,
    Pixels,
    PerspectiveWeights,
    LinearWeights,
    Depth,
    W,
    SamplePositions,
    Coverage,
    DrawConstants,
    PushConstants,
    UniformBuffer,
    Input,
    FlatInput,
    VertexValues,
    DrawValues,
    Patch,
    WorkgroupValues,
};

constexpr bool isPerPixel(Part part)
{
    return part >= Part::PerspectiveWeights && part <= Part::Coverage;
}

struct PayloadPart
{
    Part part = Part::Header;
    RegisterSpan registers{};
    uint32_t index = 0; ///< The location of an input, or the number of a uniform buffer.
    uint32_t firstByte = 0;
};

/// A word of a Varyings, and where it lies in a vertex or a patch of the URB.
struct UrbWord
{
    uint32_t word = 0;
    uint32_t dword = 0;
    uint32_t line = 0; ///< Of the text that says so, from 0.
};

enum class Table : uint8_t { None, Target, Uniform, Storage, Texture, Image, PackedImage, PushConstants };

/// An entry of the binding table.
struct Surface
{
    Table table = Table::None;
    uint8_t index = 0;
};

/// The comment at the top of the assembly: the state that a driver would program.
struct Heading
{
    static Result<Heading> parse(std::string_view text);

    ShaderInfo info{};
    unsigned width = 8;
    Platform platform{};
    bool kills = false;
    bool perSample = false;
    bool writesDepth = false;
    bool writesSampleMask = false;
    std::vector<PayloadPart> payload{};
    unsigned payloadRegisters = 0;
    uint32_t scratchBytes = 0;
    std::array<Surface, 256> surfaces{};
    std::vector<uint32_t> texelSamplers{};   ///< Their coordinates are not normalised.
    std::array<uint8_t, 9> targetChannels{}; ///< A mask for each target, then for the second colour.

    std::vector<UrbWord> inputs{};     ///< Of a vertex. In the vertex stage, the attributes that stay in the entry.
    std::vector<UrbWord> outputs{};    ///< Of a vertex.
    std::vector<UrbWord> patchWords{}; ///< With the tessellation levels.
    uint32_t entrySlots = 0;
    uint32_t threadsForPatch = 1;
    uint32_t firstCutSlot = 0; ///< 0 without cut bits.
    // In a patch or a geometry entry.
    uint32_t firstVertexSlot = 0;
    uint32_t vertexSlots = 0;
    uint32_t verticesLine = 0;
};

/// Where a component lies within its slot of a vertex.
unsigned dwordInSlot(uint32_t location, unsigned component);
/// Such as 3.y or patch0.x.
std::string nameOfWord(uint32_t word);

} // namespace passlens::exec::eu
