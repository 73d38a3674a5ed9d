#include "compiler/mesa/read/line_store.h"

namespace passlens::mesa {

size_t LineStore::append(std::string_view line)
{
    constexpr size_t chunkBytes = (size_t(1) << chunkBits) - 1; // With a string's null, an allocator would round it up.
    const uint64_t hash = std::hash<std::string_view>()(line);
    const uint32_t check = uint32_t(hash >> 32) | 1;
    Recent &recent = m_recent[hash & (m_recent.size() - 1)];
    if (recent.hash != check || textAt(recent.address) != line) {
        if (m_chunks.empty() || m_chunks.back().size() + line.size() >= chunkBytes)
            m_chunks.emplace_back().reserve(chunkBytes);
        recent = {check, uint32_t((m_chunks.size() - 1) << chunkBits | m_chunks.back().size())};
        m_chunks.back().append(line).push_back('\n');
    }
    m_addresses.push_back(recent.address);
    return hash;
}

std::string_view LineStore::textAt(uint32_t address) const
{
    const std::string_view rest =
        std::string_view(m_chunks[address >> chunkBits]).substr(address & ((1U << chunkBits) - 1));
    return rest.substr(0, rest.find('\n'));
}

std::vector<std::string_view> LineStore::lines(LineRange range) const
{
    std::vector<std::string_view> found(range.count);
    for (uint32_t i = 0; i < range.count; ++i)
        found[i] = (*this)[range.first + i];
    return found;
}

std::string LineStore::text(LineRange range) const
{
    std::string joined;
    for (const std::string_view line : lines(range))
        joined.append(line).push_back('\n');
    joined.shrink_to_fit();
    return joined;
}

} // namespace passlens::mesa
