#include "compiler/profile/profile.h"
#include "compiler/tgsi/phases.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <unordered_map>

namespace passlens::tgsi {
namespace {

/// The distinct words of an immediate that is being filled, or those that one source needs.
struct WordSet
{
    Immediate immediate;
    unsigned count = 0;

    std::span<const uint32_t> words() const { return {immediate.words.data(), count}; }
    unsigned find(uint32_t word) const { return unsigned(std::ranges::find(words(), word) - words().begin()); }
    bool contains(uint32_t word) const { return find(word) < count; }
    void insert(uint32_t word)
    {
        if (!contains(word))
            immediate.words[count++] = word;
    }
    unsigned missingFrom(const WordSet &other) const
    {
        return unsigned(std::ranges::count_if(words(), [&](uint32_t word) { return !other.contains(word); }));
    }
};

/// A consumer that has float variables writes a float with eight digits, and a few floats need nine.
bool survivesEightDigits(float number)
{
    char text[32];
    float read = 0;
    std::from_chars(text, std::to_chars(text, std::end(text), number, std::chars_format::general, 8).ptr, read);
    return read == number;
}

/// The type only decides how the words are written, so it is chosen for the reader.
bool showsAsFloat(uint32_t word, const Operation &user, const Profile &profile)
{
    const auto number = std::bit_cast<float>(word);
    if (user.info().sources == DataType::Integer)
        return user.op == Op::And && number == 1; // Turns a boolean into a float.
    if (word == 0)
        return true;
    const bool certain = user.info().sources == DataType::Float && user.op != Op::Mov;
    return (certain ? std::isnormal(number) : looksLikeFloat(word)) &&
           (!profile.typedRegisters || survivesEightDigits(number));
}

class Packer
{
public:
    /// The index of an immediate that holds all of the words.
    uint32_t place(const WordSet &wanted)
    {
        for (const uint32_t word : wanted.words()) {
            const auto found = m_latestHolder.find(keyOf(wanted, word));
            if (found != m_latestHolder.end() && fits(wanted, found->second))
                return addTo(found->second, wanted);
        }
        // Looking at only the last few keeps the search short, and an immediate near its uses.
        constexpr size_t searched = 8;
        for (size_t i = m_packed.size() - std::min(searched, m_packed.size()); i < m_packed.size(); ++i) {
            if (fits(wanted, i))
                return addTo(uint32_t(i), wanted);
        }
        m_packed.push_back({.immediate = {.isFloat = wanted.immediate.isFloat}});
        return addTo(uint32_t(m_packed.size() - 1), wanted);
    }

    const std::vector<WordSet> &packed() const { return m_packed; }

private:
    static uint64_t keyOf(const WordSet &set, uint32_t word) { return uint64_t(set.immediate.isFloat) << 32 | word; }

    bool fits(const WordSet &wanted, size_t index) const
    {
        const WordSet &held = m_packed[index];
        return held.immediate.isFloat == wanted.immediate.isFloat &&
               held.count + wanted.missingFrom(held) <= channelCount;
    }

    uint32_t addTo(uint32_t index, const WordSet &wanted)
    {
        for (const uint32_t word : wanted.words()) {
            m_packed[index].insert(word);
            m_latestHolder[keyOf(wanted, word)] = index;
        }
        return index;
    }

    std::vector<WordSet> m_packed;
    std::unordered_map<uint64_t, uint32_t> m_latestHolder;
};

} // namespace

bool packImmediates(Program &program, const Profile &profile)
{
    Packer packer;
    bool changed = false;
    for (Operation &operation : program.code) {
        for (Operand &source : operation.sources()) {
            if (source.file != File::Immediate)
                continue;
            const auto &words = program.immediates[source.index].words;
            WordSet wanted{.immediate = {.isFloat = true}};
            forEachChannel(source.mask, [&](unsigned place) {
                wanted.insert(words[source.swizzle[place]]);
                wanted.immediate.isFloat &= showsAsFloat(words[source.swizzle[place]], operation, profile);
            });

            const Operand before = source;
            source.index = packer.place(wanted);
            forEachChannel(source.mask, [&](unsigned place) {
                source.swizzle[place] = uint8_t(packer.packed()[source.index].find(words[source.swizzle[place]]));
            });
            changed |= source.index != before.index || source.swizzle != before.swizzle;
        }
    }

    std::vector<Immediate> immediates;
    for (const WordSet &set : packer.packed())
        immediates.push_back(set.immediate);
    changed |= immediates != program.immediates;
    program.immediates = std::move(immediates);
    return changed;
}

} // namespace passlens::tgsi
