#include "tests/fuzz/mutator.h"

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <cstring>
#include <random>

namespace passlens::fuzz {
namespace {

constexpr uint32_t edgeNumbers[] = {0,  1,  2,   3,   4,   5,     8,     31,         32,         33,        63,
                                    64, 65, 127, 255, 256, 65535, 65536, 0x7fffffff, 0x80000000, 0xffffffff};
constexpr size_t wordBytes = 4;
constexpr size_t headerBytes = 5 * wordBytes;

bool isBinary(std::string_view bytes)
{
    return bytes.starts_with("\x03\x02\x23\x07") && bytes.size() > headerBytes + wordBytes;
}

bool isWordCharacter(char each)
{
    return std::isalnum(uint8_t(each)) || each == '_';
}

std::string_view wordAt(std::string_view bytes, size_t offset)
{
    if (isBinary(bytes))
        return bytes.substr(offset / wordBytes * wordBytes, wordBytes);
    const auto inside = std::find_if(bytes.begin() + offset, bytes.end(), isWordCharacter);
    return {std::find_if_not(std::make_reverse_iterator(inside), bytes.rend(), isWordCharacter).base(),
            std::find_if_not(inside, bytes.end(), isWordCharacter)};
}

std::string_view lineAt(std::string_view bytes, size_t offset)
{
    if (!isBinary(bytes)) {
        const size_t start = bytes.substr(0, offset).rfind('\n') + 1;
        return bytes.substr(start, std::min(bytes.find('\n', offset), bytes.size()) + 1 - start);
    }
    for (size_t start = headerBytes;;) {
        uint16_t words = 0;
        if (start + wordBytes <= bytes.size())
            std::memcpy(&words, bytes.data() + start + sizeof words, sizeof words);
        if (words == 0 || start + words * wordBytes > offset)
            return bytes.substr(start, words * wordBytes);
        start += words * wordBytes;
    }
}

class Mutator
{
public:
    Mutator(std::string_view input, std::string_view donor, unsigned seed)
        : m_input(input), m_donor(donor), m_random(seed)
    {}

    std::string mutate()
    {
        const size_t offset = below(m_input.size());
        const std::string_view line = lineAt(m_input, offset);
        const std::string_view word = wordAt(m_input, offset);
        switch (below(8)) {
        case 0: return replace(line, {});
        case 1: return replace(line, lineAt(m_donor, below(m_donor.size())));
        case 2: return replace(line.substr(0, 0), lineAt(m_donor, below(m_donor.size())));
        case 3: return replace(word, edgeNumber());
        default: return replace(word, wordLike(word));
        }
    }

private:
    size_t below(size_t end) { return end == 0 ? 0 : m_random() % end; }

    std::string replace(std::string_view piece, std::string_view with) const
    {
        return std::string(m_input).replace(size_t(piece.data() - m_input.data()), piece.size(), with);
    }

    std::string edgeNumber()
    {
        const uint32_t number = edgeNumbers[below(std::size(edgeNumbers))];
        return isBinary(m_input) ? std::string(reinterpret_cast<const char *>(&number), sizeof number)
                                 : std::to_string(number);
    }

    /// What stands before a word tells its kind, as % does for a value. In a binary its high half does.
    std::string_view wordLike(std::string_view word)
    {
        const auto kindOf = [](std::string_view bytes, std::string_view piece) {
            if (isBinary(bytes))
                return piece.substr(std::min(piece.size(), wordBytes / 2));
            return bytes.substr(size_t(piece.data() - bytes.data()) - (piece.data() != bytes.data()), 1);
        };
        std::string_view other;
        for (int tries = 0; tries < 8; ++tries) {
            other = wordAt(m_donor, below(m_donor.size()));
            if (other != word && kindOf(m_donor, other) == kindOf(m_input, word))
                break;
        }
        return other;
    }

    std::string_view m_input;
    std::string_view m_donor;
    std::minstd_rand m_random;
};

} // namespace

std::string mutatePieces(std::string_view input, std::string_view donor, unsigned seed)
{
    return Mutator(input, donor, seed).mutate();
}

} // namespace passlens::fuzz
