#pragma once

#include "compiler/exec/texture/texture.h"
#include "compiler/exec/tgsi/opcodes.h"
#include "compiler/ir/shader.h"
#include "compiler/support/result.h"

#include <bit>

// TGSI text, parsed and checked.
namespace passlens::exec::gallium {

constexpr unsigned channelCount = 4;
constexpr uint8_t allChannels = 0xf;
constexpr uint32_t maxConstantBuffers = 32;
constexpr uint32_t maxDistances = 8;

enum class File : uint8_t {
    Input,
    Output,
    SystemValue,
    Temporary,
    Address,
    Immediate,
    Constant,
    Sampler,
    SamplerView,
    Buffer,
    Memory,
    Image,
};
constexpr size_t fileCount = size_t(File::Image) + 1;

enum class Semantic : uint8_t {
    None, ///< A vertex attribute.
    Generic,
    Patch,
    Colour,
    Position,
    PointSize,
    ClipDistance,
    Layer,
    Viewport,
    PointCoord,
    Face,
    PrimitiveId,
    SampleMask,
    TessOuter,
    TessInner,
    VertexId,
    InstanceId,
    BaseInstance,
    BaseVertex,
    DrawId,
    InvocationId,
    VerticesIn,
    TessCoord,
    SampleId,
    SamplePosition,
    HelperInvocation,
    ThreadId,
    BlockId,
    GridSize,
};

/// The shape of a texture or an image.
struct Target
{
    /// With the layer.
    unsigned coordinates() const { return coordinateCount(dim) + arrayed; }
    /// Where the reference of a shadow lookup is. The places after w are those of the second source.
    unsigned referencePlace() const { return std::max(coordinates(), 2U); }
    unsigned placesTaken() const { return shadow ? referencePlace() + 1 : coordinates(); }

    std::string_view name;
    Dim dim = Dim::D2;
    bool arrayed = false;
    bool shadow = false;
};

/// What a declaration says of one register.
struct Register
{
    bool declared = false;
    bool perVertex = false;
    Semantic semantic = Semantic::None;
    uint8_t semanticIndex = 0;
    Interpolation interpolation = Interpolation::Flat;
    Number texels = Number::Any;
    const Target *target = nullptr;
};

struct Index
{
    uint32_t offset = 0;
    std::optional<uint32_t> address{}; ///< Added to the offset: four times an ADDR register, plus its channel.
};

struct Range
{
    bool contains(uint32_t index) const { return index >= first && index < end; }

    uint32_t first = 0;
    uint32_t end = 0;
};

struct Operand
{
    bool isIndirect() const { return index.address || (dimension && dimension->address); }

    File file = File::Temporary;
    Index index{};
    std::optional<Index> dimension{}; ///< The vertex, or the constant buffer, which a constant always has.
    Range reach{};                    ///< The registers that the index may name.
    std::array<uint8_t, channelCount> swizzle{0, 1, 2, 3};
    uint8_t mask = allChannels;
    bool negate = false;
    bool absolute = false;
};

struct Statement
{
    /// Whether a texture instruction takes what does not fit beside its coordinates from a second source.
    bool hasSecondVector() const { return opcode->sourceCount == 2; }
    /// Where a texture instruction has its bias or level.
    unsigned levelPlace() const { return hasSecondVector() ? channelCount : 3; }
    /// Where it has its reference. That of a shadow cube array makes way for a bias or level.
    unsigned referencePlace() const
    {
        const bool hasLevel = opcode->action == Action::SampleBiased || opcode->action == Action::SampleLevel;
        return target->referencePlace() + unsigned(hasLevel && target->referencePlace() == levelPlace());
    }

    const OpcodeInfo *opcode = nullptr;
    int line = 0; ///< From 0.
    bool saturate = false;
    Operand destination{};          ///< Of STORE, only the mask counts.
    std::vector<Operand> sources{}; ///< A texel offset follows those of the opcode.
    Operand resource{};             ///< The sampler, buffer or image.
    const Target *target = nullptr;
};

struct Source
{
    /// Null if it is not declared. Only a constant has a buffer.
    const Register *find(File file, uint32_t index, uint32_t buffer = 0) const
    {
        if (buffer >= maxConstantBuffers)
            return nullptr;
        const std::vector<Register> &all = file == File::Constant ? constants[buffer] : registers(file);
        return index < all.size() && all[index].declared ? &all[index] : nullptr;
    }
    const std::vector<Register> &registers(File file) const { return files[size_t(file)]; }

    ShaderInfo info{};
    uint32_t clipDistances = 0;
    uint32_t cullDistances = 0;
    std::array<std::vector<Register>, fileCount> files{};
    std::array<std::vector<Register>, maxConstantBuffers> constants{};
    std::vector<Words4> immediates{};
    std::vector<Statement> statements{}; ///< Properly nested, and the last is END.
};

Result<Source> parse(std::string_view text);

template <typename Visit>
void forEachBit(uint64_t mask, Visit visit)
{
    for (; mask; mask &= mask - 1)
        visit(unsigned(std::countr_zero(mask)));
}

} // namespace passlens::exec::gallium
