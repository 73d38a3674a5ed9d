#include "tests/plan/mutations.h"

#include "compiler/ir/syntax.h"
#include "compiler/support/lines.h"

#include <algorithm>
#include <map>
#include <random>

namespace passlens {
namespace {

using Words = std::vector<std::string>;

/// A word may take the place of another of its kind.
std::vector<Words> listKinds()
{
    std::vector<Words> kinds = {
        {"0", "1", "2", "3", "4", "5", "16", "31", "32", "33", "63", "64", "65", "255", "4096", "65536", "4294967295"},
        {"1", "32", "64", "32x2", "32x3", "32x4", "64x2", "1x2"},
        {"vert", "tesc", "tese", "geom", "frag", "comp"},
        {"x", "y", "w", "xy", "xyz", "xyzw", "none"},
        {"float", "int", "uint", "bool", "double", "vec2", "vec3", "vec4", "dvec3", "mat4", "float[3]", "vec4[]",
         "sampler2D", "sampler", "texture2D", "image2D", "samplerCube"}};
    for (const Names &names : {modeNames, dimNames, texSourceNames, builtInSlotNames, primitiveNames, atomicOpNames})
        kinds.emplace_back(names.begin(), names.end());
    std::map<std::pair<Category, int>, Words> opcodes;
    for (const OpcodeInfo &info : opcodeTable)
        opcodes[{info.category, info.sourceCount}].emplace_back(info.name);
    for (const auto &alike : opcodes)
        kinds.push_back(alike.second);
    return kinds;
}

class Mutator
{
public:
    Mutator(std::string_view text, uint32_t seed) : m_random(seed)
    {
        while (!text.empty())
            m_lines.emplace_back(takeLine(text));
    }

    std::string mutate()
    {
        for (size_t count = 1 + below(5) / 2; count > 0; --count) {
            const auto line = m_lines.begin() + ptrdiff_t(below(m_lines.size()));
            if (const size_t choice = below(10); choice == 0)
                m_lines.erase(line);
            else if (choice == 1)
                std::swap(*line, m_lines[below(m_lines.size())]);
            else if (choice == 2)
                addAttribute(*line);
            else
                replaceWord(*line);
        }
        std::string text;
        for (const std::string &line : m_lines)
            text += line + '\n';
        return text;
    }

private:
    size_t below(size_t limit) { return m_random() % limit; }
    const std::string &anyOf(const Words &words) { return words[below(words.size())]; }

    void addAttribute(std::string &line)
    {
        static const Words keys = {"component",  "range",           "base",    "location", "array", "offset",
                                   "per_vertex", "driver_location", "texture", "align_mul"};
        if (line.ends_with(')') && line.find('=', line.rfind('(')) != line.npos)
            line.insert(line.size() - 1, ", " + anyOf(keys) + '=' + anyOf(kinds().front()));
    }

    void replaceWord(std::string &line)
    {
        const auto isInWord = [](char c) { return std::isalnum(uint8_t(c)) || c == '_' || c == '%'; };
        std::vector<std::pair<size_t, std::string>> words;
        for (auto at = line.begin(); (at = std::find_if(at, line.end(), isInWord)) != line.end();
             at += ptrdiff_t(words.back().second.size()))
            words.emplace_back(at - line.begin(), std::string(at, std::find_if_not(at, line.end(), isInWord)));
        if (words.empty())
            return;
        const auto &[at, word] = words[below(words.size())];
        Words others;
        for (const Words &kind : kinds()) {
            if (std::ranges::count(kind, word) != 0)
                others.push_back(anyOf(kind));
        }
        if (word.starts_with('%'))
            others.push_back('%' + std::to_string(std::atoi(word.c_str() + 1) - int(below(8))));
        else if (word.starts_with("0x"))
            others.push_back(anyOf(kinds().front()));
        if (!others.empty())
            line.replace(at, word.size(), anyOf(others));
    }

    static const std::vector<Words> &kinds()
    {
        static const std::vector<Words> all = listKinds();
        return all;
    }

    std::mt19937 m_random;
    Words m_lines;
};

} // namespace

std::string mutateIr(const std::string &text, uint32_t seed)
{
    return Mutator(text, seed).mutate();
}

} // namespace passlens
