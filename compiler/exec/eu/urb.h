#pragma once

#include "compiler/exec/eu/heading.h"
#include "compiler/exec/eu/registers.h"
#include "compiler/exec/stage/varyings.h"

#include <span>

namespace passlens::exec::eu {

/// The entries of the unified return buffer that one thread, or the threads of one patch, can reach.
class Urb
{
public:
    uint32_t entries() const { return m_used; }
    /// Frees all but the first entries.
    void keep(uint32_t entries) { m_used = entries; }

    /// An entry of junk. Gives its handle.
    uint32_t allocate(uint32_t slots)
    {
        if (m_used == m_entries.size())
            m_entries.emplace_back();
        m_entries[m_used].assign(size_t(4) * slots, junk);
        return firstHandle + m_used++;
    }

    /// From a slot on. Empty where there is no such entry or slot. The high word of a handle has other uses.
    std::span<uint32_t> entry(uint32_t handle, uint64_t slot = 0)
    {
        const uint32_t index = (handle & 0xFFFF) - firstHandle;
        if (index >= m_used || 4 * slot >= m_entries[index].size())
            return {};
        return std::span(m_entries[index]).subspan(4 * slot);
    }

    void put(uint32_t handle, uint32_t slot, std::span<const UrbWord> words, const Varyings &from)
    {
        const std::span<uint32_t> dwords = entry(handle, slot);
        for (const UrbWord &word : words) {
            if (word.dword < dwords.size())
                dwords[word.dword] = from.word(word.word);
        }
    }

    void take(uint32_t handle, uint32_t slot, std::span<const UrbWord> words, Varyings &to)
    {
        const std::span<const uint32_t> dwords = entry(handle, slot);
        for (const UrbWord &word : words)
            to.write(word.word, word.dword < dwords.size() ? dwords[word.dword] : junk);
    }

private:
    /// So that a small number that is no handle names no entry.
    static constexpr uint32_t firstHandle = 0x100;

    std::vector<std::vector<uint32_t>> m_entries;
    uint32_t m_used = 0;
};

} // namespace passlens::exec::eu
