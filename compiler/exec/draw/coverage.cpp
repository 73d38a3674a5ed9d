#include "compiler/exec/draw/coverage.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace passlens::exec {
namespace {

constexpr int64_t halfPixel = subpixels / 2;

constexpr int64_t centreOf(int64_t pixel)
{
    return pixel * subpixels + halfPixel;
}

/// The first pixel whose centre is at or past a place.
constexpr int64_t firstPixelFrom(int64_t place)
{
    return (place + halfPixel - 1) >> subpixelBits;
}

/// The divisor is positive.
constexpr int64_t divideUp(int64_t dividend, int64_t divisor)
{
    return dividend / divisor + (dividend % divisor > 0);
}

/// The first pixel of a row whose centre is on or to the right of an edge. `low` has the smaller y.
constexpr int64_t firstPixelRightOf(Subpixel low, Subpixel high, int64_t row)
{
    return firstPixelFrom(low.x + divideUp((centreOf(row) - low.y) * (high.x - low.x), high.y - low.y));
}

} // namespace

Coverage::Coverage(uint32_t width, uint32_t height, OnBatch onBatch)
    : m_width(width), m_height(height), m_onBatch(std::move(onBatch))
{}

void Coverage::flush()
{
    if (m_batch.lanes == 0)
        return;
    m_onBatch(m_batch);
    m_batch.lanes = 0;
    m_batch.covered = 0;
}

inline void Coverage::addQuad(int x, int y, unsigned covered)
{
    if (m_batch.lanes == batchLanes)
        flush();
    // Four 16-bit lanes at once.
    constexpr uint64_t each = 0x0001'0001'0001'0001;
    const uint64_t xs = uint64_t(x) * each + std::bit_cast<uint64_t>(std::array<uint16_t, 4>{0, 1, 0, 1});
    const uint64_t ys = uint64_t(y) * each + std::bit_cast<uint64_t>(std::array<uint16_t, 4>{0, 0, 1, 1});
    const unsigned lane = m_batch.lanes;
    std::memcpy(&m_batch.x[lane], &xs, sizeof xs);
    std::memcpy(&m_batch.y[lane], &ys, sizeof ys);
    m_batch.covered |= LaneMask(covered) << lane;
    m_batch.lanes = lane + 4;
}

void Coverage::addPixel(int64_t x, int64_t y)
{
    if (x < 0 || y < 0 || x >= m_width || y >= m_height)
        return;
    const auto lane = unsigned(x % 2 + y % 2 * 2);
    const unsigned lastQuad = m_batch.lanes - 4;
    if (m_batch.lanes > 0 && m_batch.x[lastQuad + lane] == x && m_batch.y[lastQuad + lane] == y)
        m_batch.covered |= LaneMask(1) << (lastQuad + lane);
    else
        addQuad(int(x & ~1), int(y & ~1), 1u << lane);
}

void Coverage::addRowPair(int y, Span first, Span second)
{
    const auto isEmpty = [](Span span) { return span.begin >= span.end; };
    const int64_t begin = isEmpty(first)    ? second.begin
                          : isEmpty(second) ? first.begin
                                            : std::min(first.begin, second.begin);
    const int64_t end = isEmpty(first) ? second.end : isEmpty(second) ? first.end : std::max(first.end, second.end);
    if (begin >= end)
        return;
    const int64_t wholeBegin = std::max(first.begin, second.begin), wholeEnd = std::min(first.end, second.end);
    for (auto x = int(begin & ~1); x < end; x += 2) {
        if (x >= wholeBegin && x + 2 <= wholeEnd) {
            addQuad(x, y, 0xf);
            continue;
        }
        const auto has = [](Span span, int pixel) { return unsigned(pixel >= span.begin && pixel < span.end); };
        if (const unsigned covered =
                has(first, x) | has(first, x + 1) << 1 | has(second, x) << 2 | has(second, x + 1) << 3)
            addQuad(x, y, covered);
    }
}

template <typename SpanOfRow>
void Coverage::addRows(int64_t lowY, int64_t highY, SpanOfRow spanOf)
{
    const int64_t begin = std::max<int64_t>(firstPixelFrom(lowY), 0), end = std::min(firstPixelFrom(highY), m_height);
    const auto inTarget = [&](int64_t row) {
        const Span span = row >= begin && row < end ? spanOf(row) : Span{};
        return Span{std::max<int64_t>(span.begin, 0), std::min(span.end, m_width)};
    };
    for (int64_t row = begin & ~1; row < end; row += 2)
        addRowPair(int(row), inTarget(row), inTarget(row + 1));
}

void Coverage::addTriangle(Subpixel a, Subpixel b, Subpixel c)
{
    std::array<Subpixel, 3> corners{a, b, c};
    std::ranges::sort(corners, {}, &Subpixel::y);
    const Subpixel low = corners[0], middle = corners[1], high = corners[2];
    addRows(low.y, high.y, [&](int64_t row) {
        const int64_t longEdge = firstPixelRightOf(low, high, row);
        const int64_t shortEdge =
            centreOf(row) < middle.y ? firstPixelRightOf(low, middle, row) : firstPixelRightOf(middle, high, row);
        return Span{std::min(longEdge, shortEdge), std::max(longEdge, shortEdge)};
    });
}

void Coverage::addRectangle(Subpixel low, Subpixel high)
{
    addRows(low.y, high.y, [&](int64_t) { return Span{firstPixelFrom(low.x), firstPixelFrom(high.x)}; });
}

void Coverage::addLine(Subpixel from, Subpixel to)
{
    // From here on x is the axis along which the line runs furthest.
    const bool isSteep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    if (isSteep) {
        std::swap(from.x, from.y);
        std::swap(to.x, to.y);
    }
    if (from.x == to.x)
        return;
    const Subpixel left = from.x < to.x ? from : to, right = from.x < to.x ? to : from;
    // Ties are broken by moving the line a little sideways, and less along itself. As on hardware, a line from one
    // pixel's edge to another's then covers just the pixels between them.
    constexpr int64_t nudgeX = 1, nudgeY = 2;
    const auto isInDiamond = [&](Subpixel end, int64_t x, int64_t y) {
        return std::abs(4 * (end.x - centreOf(x)) - nudgeX) + std::abs(4 * (end.y - centreOf(y)) - nudgeY) <
               4 * halfPixel;
    };

    const int64_t last = std::min(right.x >> subpixelBits, (isSteep ? m_height : m_width) - 1);
    for (int64_t x = std::max<int64_t>((left.x - 1) >> subpixelBits, 0); x <= last; ++x) {
        const int64_t height = left.y + divideUp((centreOf(x) - left.x) * (right.y - left.y), right.x - left.x);
        const int64_t y = (height - 1) >> subpixelBits;
        const bool crossesCentre = left.x <= centreOf(x) && centreOf(x) < right.x;
        if ((crossesCentre || isInDiamond(from, x, y)) && !isInDiamond(to, x, y))
            addPixel(isSteep ? y : x, isSteep ? x : y);
    }
}

} // namespace passlens::exec
