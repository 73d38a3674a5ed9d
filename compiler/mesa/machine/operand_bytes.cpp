#include "compiler/mesa/machine/operand_bytes.h"

#include "compiler/mesa/read/line_kinds.h"
#include "compiler/support/parse_number.h"

#include <algorithm>

namespace passlens::mesa {
namespace {

constexpr int largestNumber = 32;

struct Region
{
    int vertical = 0;
    int width = 1;
    int horizontal = 0;
};

int bytesOfType(std::string_view text)
{
    if (text.ends_with("DF") || text.ends_with('Q'))
        return 8;
    if (text.ends_with("HF") || text.ends_with('W'))
        return 2;
    return text.ends_with('B') ? 1 : 4;
}

/// `text` is what stands between the angle brackets.
Region regionOf(std::string_view text, bool isDestination, bool isAlign16)
{
    const int first = leadingNumber(text);
    if (const size_t comma = text.find(','); comma != text.rfind(','))
        return {first, std::max(leadingNumber(text.substr(comma + 1)), 1),
                leadingNumber(text.substr(text.rfind(',') + 1))};
    return isAlign16 && !isDestination ? Region{first, 4, 1} : Region{first, 1, 0};
}

void addBytes(Footprint &footprint, int first, int count)
{
    for (int byte = first; byte < first + count; ++byte) {
        footprint.resize(std::max(footprint.size(), size_t(byte / bytesInMask) + 1));
        footprint[byte / bytesInMask] |= ByteMask(1) << byte % bytesInMask;
    }
}

} // namespace

int leadingNumber(std::string_view text, int otherwise)
{
    const std::optional<int> number = parseNumber<int>(text.substr(0, lengthWhile(text, isDigit)));
    return number && *number <= largestNumber ? *number : otherwise;
}

Footprint footprintOfRun(int firstByte, int bytes)
{
    Footprint footprint;
    addBytes(footprint, firstByte, bytes);
    return footprint;
}

Footprint footprintOfOperand(std::string_view text, int channels, bool isDestination, bool isAlign16)
{
    const int size = bytesOfType(text);
    const int start = text.starts_with('.') ? leadingNumber(text.substr(1)) * size : 0;
    const size_t open = text.find('<');
    const size_t close = text.find('>', open);
    if (close == text.npos)
        return footprintOfRun(start, size);
    const Region region = regionOf(text.substr(open + 1, close - open - 1), isDestination, isAlign16);
    // Whether as a write mask or as a swizzle, the letters name the components that are touched.
    const std::string_view letters = text.substr(close + 1).starts_with('.') && (isDestination || region.width == 4)
                                         ? text.substr(close + 1)
                                         : "xyzw";
    Footprint footprint;
    for (int channel = 0; channel < channels; ++channel) {
        const int element = channel / region.width * region.vertical + channel % region.width * region.horizontal;
        if (letters.find("xyzw"[channel % 4]) != letters.npos)
            addBytes(footprint, start + element * size, size);
    }
    return footprint;
}

} // namespace passlens::mesa
