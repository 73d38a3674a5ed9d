#pragma once

#include "compiler/exec/texture/texture.h"

#include <optional>

namespace passlens::exec {

enum class Filter : uint8_t { Nearest, Linear };
enum class Wrap : uint8_t { Repeat, MirroredRepeat, ClampToEdge, ClampToBorder };
enum class Comparison : uint8_t { Never, Less, Equal, LessEqual, Greater, NotEqual, GreaterEqual, Always };

struct Sampler
{
    Filter minify = Filter::Nearest;
    Filter magnify = Filter::Nearest;
    std::optional<Filter> betweenLevels{}; ///< Without one, only the first level is read.
    std::array<Wrap, 3> wrap{Wrap::ClampToEdge, Wrap::ClampToEdge, Wrap::ClampToEdge};
    Comparison comparison = Comparison::LessEqual; ///< For a lookup with a reference, which is its left side.
    Words4 border{};

    friend bool operator==(const Sampler &, const Sampler &) = default;
};

struct Lookup
{
    /// As many coordinates as the texture has, then the layer. Those of a rectangle texture count texels.
    Float4 coordinate{};
    Int3 offset{};
    std::optional<float> reference{}; ///< With one, every channel of the result is the filtered comparison.
};

/// The level of detail for the changes of the coordinate from one pixel to the next, before any bias or clamp.
float levelOfDetail(const Texture &texture, const Float4 &coordinate, const Float3 &alongX, const Float3 &alongY);
/// The same from the coordinates of a quad's first three pixels. The lengths of a cube's directions do not matter.
float levelInQuad(const Texture &texture, const Float4 &coordinate, std::array<Float4, 3> quad);
/// The level that sampling reads: the first result of textureQueryLod.
float levelRead(const Texture &texture, const Sampler &sampler, float lod);

// These take any floats, NaN included.
Words4 sample(const Texture &texture, const Sampler &sampler, const Lookup &lookup, float lod);
Words4 gather(const Texture &texture, const Sampler &sampler, const Lookup &lookup, unsigned channel);

} // namespace passlens::exec
