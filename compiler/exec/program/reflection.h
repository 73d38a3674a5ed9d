#pragma once

#include "compiler/exec/stage/bindings.h"
#include "compiler/exec/stage/varying_list.h"
#include "compiler/ir/layout.h"
#include "compiler/ir/shader.h"

#include <map>

namespace passlens {
struct Compilation;
}

namespace passlens::exec {

/// Memory that the application fills: a uniform or storage block, a binding of atomic counters, or one stage's push
/// constants or loose uniforms.
struct BufferInfo
{
    enum class Kind : uint8_t { Constants, Uniform, Storage, Counters };

    Kind kind = Kind::Uniform;
    std::string name{}; ///< The block's name, with its indices in an array of blocks.
    uint32_t set = 0;
    uint32_t binding = 0;  ///< Under OpenGL it includes `element`.
    uint32_t element = 0;  ///< In an array of blocks.
    uint32_t bytes = 0;    ///< With defaultUnsizedLength elements in an array that has no size.
    Buffer initialWords{}; ///< The initialisers of loose uniforms. It may be shorter than the buffer.
};

constexpr uint32_t defaultUnsizedLength = 256;

/// A scalar, vector or matrix in a buffer, or the innermost array of them.
struct NumberInfo
{
    struct Place
    {
        uint32_t buffer = 0; ///< Index into Reflection::buffers.
        uint32_t offset = 0; ///< This and the strides are bytes.
        uint32_t elementStride = 0;
        uint32_t columnStride = 0;
        uint32_t rowStride = 0;

        uint32_t byteOf(uint32_t element, uint32_t column, uint32_t row) const
        {
            return offset + element * elementStride + column * columnStride + row * rowStride;
        }
    };

    uint32_t scalars() const { return elements * columns * rows; }

    /// As OpenGL names it, without its own index: `gain`, `lights[1].colour`, or `Block.member` for a block that has
    /// an instance name. An element of an array of blocks is `Block[2].member`.
    std::string name{};
    BaseType base = BaseType::Float;
    uint32_t rows = 1;
    uint32_t columns = 1;
    uint32_t elements = 1;
    bool isArray = false;
    std::optional<uint32_t> location{}; ///< Of its first element, if it is a loose uniform that was given one.
    std::vector<Place> places{};        ///< Each stage has its own copy of a loose uniform or a push constant.
    bool isInitialised = false;
};

/// A texture, a storage image or a separate sampler. Each element of an array has its own.
struct TextureInfo
{
    std::string name{};
    Type::Kind kind = Type::Kind::SampledTexture;
    BaseType base = BaseType::Float;
    Dim dim = Dim::D2;
    bool arrayed = false;
    ImageFormat format = ImageFormat::Unknown;
    uint32_t set = 0;
    uint32_t binding = 0; ///< Under OpenGL, the unit that it starts with.
    std::optional<uint32_t> location{};
};

/// What the stages of a pipeline take from the application. Stages share what has one binding, or under OpenGL one
/// name.
struct Reflection
{
    /// For each variable by id, the index of each of its descriptors among the buffers or the textures.
    using Descriptors = std::map<Id, std::vector<uint32_t>>;

    /// Every stage must have got as far as the IR.
    static Reflection of(const Compilation &compilation);

    bool openGl = false;
    std::vector<BufferInfo> buffers{};
    std::vector<NumberInfo> numbers{};
    std::vector<TextureInfo> textures{};
    std::vector<VaryingInfo> attributes{}; ///< The inputs of the first graphics stage.
    std::array<Descriptors, 6> descriptors{};
    std::array<std::optional<uint32_t>, 6> constants{}; ///< Each stage's buffer of the kind Constants.
    /// Under OpenGL, the uniforms and blocks that are declared but that no stage uses, by name and by first location.
    std::vector<std::string> unusedNames{};
    std::vector<uint32_t> unusedLocations{};
};

/// What is bound: an entry for each of a Reflection's buffers and textures. None is null.
struct Resources
{
    /// Buffers of zeros and initialisers, and opaque black textures of one texel.
    static Resources blank(const Reflection &reflection);
    /// A copy that shares no buffer or storage image with this one.
    Resources copy(const Reflection &reflection) const;

    /// `bits` is one scalar; a boolean is 0 or 1. What lies past a buffer's end is dropped.
    void setNumber(const NumberInfo &number, uint32_t element, uint32_t column, uint32_t row, uint64_t bits);
    uint64_t number(const NumberInfo &number, uint32_t element, uint32_t column, uint32_t row) const;
    // The same, counting through rows, then columns, then elements.
    void setScalar(const NumberInfo &number, uint32_t scalar, uint64_t bits);
    uint64_t scalar(const NumberInfo &number, uint32_t scalar) const;

    std::vector<std::shared_ptr<Buffer>> buffers{};
    std::vector<std::shared_ptr<Texture>> textures{};
    std::vector<Sampler> samplers{}; ///< Beside the textures.
    std::shared_ptr<Buffer> global{};
};

} // namespace passlens::exec
