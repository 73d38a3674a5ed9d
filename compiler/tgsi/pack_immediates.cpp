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
        m_packed.push_back({.immediate = {.type = wanted.immediate.type}});
        return addTo(uint32_t(m_packed.size() - 1), wanted);
    }

    /// The index of an immediate that holds a 64-bit number, times four, plus the channel of its low word.
    uint32_t placePair(DataType type, uint32_t low, uint32_t high)
    {
        Pairs &pairs = m_pairs[type == DataType::Double];
        const auto [found, isNew] = pairs.places.try_emplace(uint64_t(high) << 32 | low);
        if (!isNew)
            return found->second;
        if (pairs.places.size() % 2 == 1) {
            pairs.latest = uint32_t(m_packed.size());
            m_packed.push_back({.immediate = {.type = type}});
        }
        WordSet &held = m_packed[pairs.latest];
        found->second = pairs.latest * channelCount + held.count;
        held.immediate.words[held.count++] = low;
        held.immediate.words[held.count++] = high;
        return found->second;
    }

    const std::vector<WordSet> &packed() const { return m_packed; }

private:
    static uint64_t keyOf(const WordSet &set, uint32_t word) { return uint64_t(set.immediate.type) << 32 | word; }

    bool fits(const WordSet &wanted, size_t index) const
    {
        const WordSet &held = m_packed[index];
        return held.immediate.type == wanted.immediate.type && held.count + wanted.missingFrom(held) <= channelCount;
    }

    uint32_t addTo(uint32_t index, const WordSet &wanted)
    {
        for (const uint32_t word : wanted.words()) {
            m_packed[index].insert(word);
            m_latestHolder[keyOf(wanted, word)] = index;
        }
        return index;
    }

    /// The 64-bit numbers of one type.
    struct Pairs
    {
        std::unordered_map<uint64_t, uint32_t> places;
        uint32_t latest = 0;
    };

    std::vector<WordSet> m_packed;
    std::array<Pairs, 2> m_pairs;
    std::unordered_map<uint64_t, uint32_t> m_latestHolder;
};

void packWords(Packer &packer, Operand &source, const Immediate &value, const Operation &user, const Profile &profile)
{
    WordSet wanted{.immediate = {.type = DataType::Float}};
    forEachChannel(source.mask, [&](unsigned place) {
        wanted.insert(value.words[source.swizzle[place]]);
        if (!showsAsFloat(value.words[source.swizzle[place]], user, profile))
            wanted.immediate.type = DataType::Integer;
    });
    source.index = packer.place(wanted);
    forEachChannel(source.mask, [&](unsigned place) {
        source.swizzle[place] = uint8_t(packer.packed()[source.index].find(value.words[source.swizzle[place]]));
    });
}

/// The source reads one aligned pair.
void packPair(Packer &packer, Operand &source, const Immediate &value, DataType type)
{
    const int low = std::countr_zero(source.channelsRead());
    const uint32_t first = packer.placePair(type, value.words[low], value.words[low + 1]);
    source.index = first / channelCount;
    forEachChannel(source.mask, [&](unsigned place) {
        source.swizzle[place] = uint8_t(first % channelCount + source.swizzle[place] % 2);
    });
}

/// A 64-bit constant that is only copied or chosen stays one number for the reader.
bool passesPairOn(const Operation &user, const Operand &source, const Immediate &value)
{
    return (user.op == Op::Mov || user.op == Op::Ucmp) && is64Bit(value.type) && source.channelsRead() == firstPair;
}

} // namespace

bool packImmediates(Program &program, const Profile &profile)
{
    Packer packer;
    bool changed = false;
    for (Operation &operation : program.code) {
        for (unsigned i = 0; i < operation.sourceCount; ++i) {
            Operand &source = operation.sourceSlots[i];
            if (source.file != File::Immediate)
                continue;
            const Operand before = source;
            const Immediate &value = program.immediates[source.index];
            if (operation.readsPair(i))
                packPair(packer, source, value, operation.info().sources);
            else if (passesPairOn(operation, source, value))
                packPair(packer, source, value, value.type);
            else
                packWords(packer, source, value, operation, profile);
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
