#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace passlens {

/// A set of small integers with the whole-set operations that data-flow analyses need.
class BitSet
{
public:
    BitSet() = default;
    explicit BitSet(size_t size) : m_words((size + 63) / 64) {}

    bool contains(size_t index) const { return m_words[index / 64] >> index % 64 & 1; }
    void insert(size_t index) { m_words[index / 64] |= uint64_t(1) << index % 64; }
    void erase(size_t index) { m_words[index / 64] &= ~(uint64_t(1) << index % 64); }

    /// Adds the members of a set of the same size, and says whether any was new.
    bool unite(const BitSet &other)
    {
        uint64_t added = 0;
        for (size_t i = 0; i < m_words.size(); ++i) {
            added |= other.m_words[i] & ~m_words[i];
            m_words[i] |= other.m_words[i];
        }
        return added != 0;
    }

    void subtract(const BitSet &other)
    {
        for (size_t i = 0; i < m_words.size(); ++i)
            m_words[i] &= ~other.m_words[i];
    }

    template <typename Visit>
    void forEach(Visit visit) const
    {
        for (size_t i = 0; i < m_words.size(); ++i) {
            for (uint64_t word = m_words[i]; word != 0; word &= word - 1)
                visit(i * 64 + size_t(std::countr_zero(word)));
        }
    }

    friend bool operator==(const BitSet &, const BitSet &) = default;

private:
    std::vector<uint64_t> m_words;
};

} // namespace passlens
