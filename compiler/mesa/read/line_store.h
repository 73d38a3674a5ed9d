#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

namespace passlens::mesa {

/// Consecutive lines of a LineStore.
struct LineRange
{
    uint32_t first = 0;
    uint32_t count = 0;
};

/// The lines of a log's dumps. A dump mostly repeats the one before, so a line that was seen lately costs four bytes.
class LineStore
{
public:
    static constexpr size_t maxLineBytes = size_t(1) << 18;

    /// The line is at most maxLineBytes long. Returns its hash.
    size_t append(std::string_view line);
    uint32_t size() const { return uint32_t(m_addresses.size()); }
    std::string_view operator[](uint32_t index) const { return textAt(m_addresses[index]); }

    std::vector<std::string_view> lines(LineRange range) const;
    std::string text(LineRange range) const;

private:
    static constexpr unsigned chunkBits = 20;

    struct Recent
    {
        uint32_t hash = 0; ///< Never 0 once the slot is used.
        uint32_t address = 0;
    };

    std::string_view textAt(uint32_t address) const;

    std::vector<std::string> m_chunks; ///< An address is a chunk's index and an offset. Each line ends with a newline.
    std::deque<uint32_t> m_addresses;
    std::vector<Recent> m_recent = std::vector<Recent>(size_t(1) << 17);
};

} // namespace passlens::mesa
