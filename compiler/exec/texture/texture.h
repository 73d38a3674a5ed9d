#pragma once

#include "compiler/ir/enums.h"

#include <array>
#include <vector>

namespace passlens::exec {

/// Four floats or integers as a shader sees them, or one slot of a vertex.
using Words4 = std::array<uint32_t, 4>;
using Float3 = std::array<float, 3>;
using Float4 = std::array<float, 4>;
using Int3 = std::array<int32_t, 3>;

/// A texture, a storage image or a render target. Its texels are kept decoded, with the precision of their format.
struct Texture
{
    struct Level
    {
        /// Width, height and depth. The layers of an array are its last dimension: the height of a 1D array, and the
        /// depth of any other. A cube has six layers, one for each face.
        std::array<uint32_t, 3> size{1, 1, 1};
        std::vector<Words4> texels{}; ///< Row by row from the first. A texel's samples are side by side.
    };

    /// Filled with zeros. Each level is half the one before, and there are no more than the size allows.
    static Texture make(Dim dim, bool arrayed, ImageFormat format, std::array<uint32_t, 3> size, uint32_t levels = 1,
                        uint32_t samples = 1);

    bool contains(Int3 at, int32_t level = 0, int32_t sample = 0) const;
    /// Zeros where there is no such texel.
    Words4 load(Int3 at, int32_t level = 0, int32_t sample = 0) const;
    /// Rounds the value to the format. Where there is no such texel it does nothing.
    void store(Int3 at, const Words4 &value, int32_t level = 0, int32_t sample = 0);
    /// Stores the value in every texel of the level, which must exist.
    void fill(const Words4 &value, uint32_t level = 0);
    /// Fills each level after the first by averaging the one before.
    void generateLevels();
    /// What textureSize gives, then zeros. A cube array counts whole cubes.
    std::array<uint32_t, 3> reportedSize(int32_t level = 0) const;

    Dim dim = Dim::D2;
    bool arrayed = false;
    ImageFormat format = ImageFormat::Rgba8; ///< Never Unknown.
    uint32_t samples = 1;
    std::vector<Level> levels{};
};

/// Float, Int or Uint.
BaseType baseTypeOf(ImageFormat format);
/// Whether its channels are fractions in [0, 1].
bool isUnorm(ImageFormat format);
/// The words that a texel reaches into.
unsigned wordsInTexel(ImageFormat format);
/// The bits of a texel in memory, from the low end of the first word.
Words4 packTexel(ImageFormat format, const Words4 &value);
/// A channel that the format lacks is 0, or 1 if it is alpha.
Words4 unpackTexel(ImageFormat format, const Words4 &bits);
/// What is read after the value has been stored.
Words4 roundTexel(ImageFormat format, const Words4 &value);

} // namespace passlens::exec
