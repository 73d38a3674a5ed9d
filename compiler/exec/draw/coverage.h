#pragma once

#include "compiler/exec/stage/fragments.h"

#include <functional>

namespace passlens::exec {

constexpr int subpixelBits = 8;
constexpr int64_t subpixels = 1 << subpixelBits;

/// A place in the window, in subpixels.
struct Subpixel
{
    int64_t x = 0;
    int64_t y = 0;
};

/// Twice the area. It is positive if the corners run anticlockwise with y upwards.
constexpr int64_t signedArea(Subpixel a, Subpixel b, Subpixel c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/// Finds the pixels that shapes cover, and gathers their quads into batches. A centre that lies on an edge is covered
/// if that is a left edge, or a level edge on the side of the first row.
class Coverage
{
public:
    /// Gets batches that have only their lanes, their pixels and what is covered.
    using OnBatch = std::function<void(FragmentBatch &)>;

    Coverage(uint32_t width, uint32_t height, OnBatch onBatch);

    void addTriangle(Subpixel a, Subpixel b, Subpixel c);
    /// One pixel wide, by the diamond exit rule.
    void addLine(Subpixel from, Subpixel to);
    void addRectangle(Subpixel low, Subpixel high);
    /// Hands over the last batch of a primitive.
    void flush();

private:
    /// Pixels of one row.
    struct Span
    {
        int64_t begin = 0;
        int64_t end = 0;
    };

    template <typename SpanOfRow>
    void addRows(int64_t lowY, int64_t highY, SpanOfRow spanOf);
    void addRowPair(int y, Span first, Span second);
    void addQuad(int x, int y, unsigned covered);
    void addPixel(int64_t x, int64_t y);

    int64_t m_width;
    int64_t m_height;
    OnBatch m_onBatch;
    FragmentBatch m_batch;
};

} // namespace passlens::exec
