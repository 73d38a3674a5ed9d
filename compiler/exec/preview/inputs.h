#pragma once

#include "compiler/exec/program/reflection.h"
#include "compiler/support/result.h"

namespace passlens::exec {

enum class TexturePattern : uint8_t { Checkerboard, Gradient, Noise, White, Black };

struct TextureChoice
{
    TexturePattern pattern = TexturePattern::Checkerboard;
    /// An image's one 2D level, which takes the pattern's place in every layer and face.
    std::shared_ptr<const Texture> picture{};
    std::string pictureName{};
    Filter filter = Filter::Linear;
    Wrap wrap = Wrap::Repeat;

    friend bool operator==(const TextureChoice &, const TextureChoice &) = default;
};

/// What the user has chosen, by InputRow::key, so that it outlives an edit. All else has its default, or in a test the
/// value that the commands give it.
struct Inputs
{
    std::map<std::string, std::string> numbers{}; ///< As they were typed.
    std::map<std::string, TextureChoice> textures{};
    uint32_t size = 256; ///< Of the picture, unless a test draws it.
    std::array<uint32_t, 3> workgroups{1, 1, 1};

    friend bool operator==(const Inputs &, const Inputs &) = default;
};

/// One thing that the user can set.
struct InputRow
{
    enum class Kind : uint8_t { Uniform, Attribute, Buffer, Texture };

    Kind kind = Kind::Uniform;
    std::string key{};
    std::string name{};
    std::string typeName{}; ///< As in GLSL: vec3, mat4[6], sampler2D.
    BaseType base = BaseType::Float;
    /// How many scalars it has: a matrix column by column, an array element by element, and an attribute at each of
    /// the four corners in turn. 0 for a texture.
    uint32_t scalars = 0;
    std::string defaultText{};      ///< Empty if a test's commands set it.
    TextureChoice defaultTexture{}; ///< Unless a test's commands set it.

    friend bool operator==(const InputRow &, const InputRow &) = default;
};

/// Reads numbers with spaces or commas between them. Fewer than `scalars` repeat, and more are refused.
Result<std::vector<uint64_t>> parseNumbers(std::string_view text, BaseType base, uint32_t scalars);
/// The shortest text that reads back as the same scalar.
std::string numberText(BaseType base, uint64_t bits);

} // namespace passlens::exec
