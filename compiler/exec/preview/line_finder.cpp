#include "compiler/exec/preview/line_finder.h"

#include "compiler/exec/preview/inputs.h"
#include "compiler/ir/syntax.h"
#include "compiler/support/lines.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace passlens::exec {
namespace {

bool isNan(const TraceEntry &entry, uint64_t bits)
{
    const bool isWide = bitSizeOf(entry.type) == 64;
    // Of untyped bits, a small negative integer would pass for a NaN with a payload.
    if (!entry.isTypeKnown)
        return isWide ? bits << 1 == uint64_t(0xfff) << 52 : uint32_t(bits << 1) == 0xff800000;
    return isFloating(entry.type) &&
           (isWide ? std::isnan(std::bit_cast<double>(bits)) : std::isnan(std::bit_cast<float>(uint32_t(bits))));
}

std::string scalarText(const TraceEntry &entry, uint64_t bits)
{
    if (isNan(entry, bits))
        return "NaN";
    const unsigned bitSize = bitSizeOf(entry.type);
    if (entry.isTypeKnown)
        return isFloating(entry.type) ? constantText(bits, bitSize, AluType::Float) : numberText(entry.type, bits);
    const bool isInfinite = bitSize == 32 && uint32_t(bits << 1) == 0xff000000;
    return constantText(bits, bitSize, isInfinite ? std::optional(AluType::Float) : std::nullopt);
}

} // namespace

LineFinder::LineFinder(Listing listing) : m_listing(std::move(listing))
{
    for (size_t i = 0; i < m_listing.lines.size(); ++i)
        m_lines.emplace(m_listing.lines[i].key.packed(), int(i));
}

int LineFinder::lineOf(const CodePlace &place) const
{
    if (!place.key)
        return place.line < int(m_listing.lines.size()) ? place.line : -1;
    const auto found = m_lines.find(place.key.packed());
    return found == m_lines.end() ? -1 : found->second;
}

std::string LineFinder::textAt(int line) const
{
    return simplified(line < 0 ? "" : m_listing.textOf(m_listing.lines[line]));
}

std::string valueText(const TraceEntry &entry)
{
    std::vector<std::string> scalars;
    for (unsigned i = 0; i < entry.bits.size(); ++i) {
        if (entry.componentMask >> i & 1)
            scalars.push_back(scalarText(entry, entry.bits[i]));
    }
    const std::string joined = fmt::format("{}", fmt::join(scalars, ", "));
    return scalars.size() > 1 ? '(' + joined + ')' : joined;
}

bool hasNan(const TraceEntry &entry)
{
    for (unsigned i = 0; i < entry.bits.size(); ++i) {
        if ((entry.componentMask >> i & 1) && isNan(entry, entry.bits[i]))
            return true;
    }
    return false;
}

} // namespace passlens::exec
