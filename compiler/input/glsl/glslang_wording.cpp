#include "compiler/input/glsl/glslang_wording.h"

#include "compiler/input/common/source_text.h"
#include "compiler/support/lines.h"

#include <fmt/core.h>

namespace passlens {
namespace {

constexpr std::string_view qualifiers = "temp global const (read only) in out inout uniform buffer shared lowp mediump "
                                        "highp smooth flat noperspective centroid sample patch invariant "
                                        "noContraction specialization-constant row_major column_major";

constexpr std::pair<std::string_view, std::string_view> vectorPrefixes[] = {
    {"float", ""}, {"double", "d"},    {"int", "i"},       {"uint", "u"},
    {"bool", "b"}, {"int64_t", "i64"}, {"uint64_t", "u64"}};

std::string_view takeWord(std::string_view &text)
{
    const std::string_view word = text.substr(0, text.find(' '));
    text = trimmed(text.substr(word.size()));
    return word;
}

/// `shape` is empty, "3" or "2x3".
std::string spellType(std::string_view scalar, std::string_view shape, bool isHlsl)
{
    if (isHlsl || shape.empty())
        return std::string(scalar).append(shape);
    for (const auto &[name, prefix] : vectorPrefixes) {
        if (name == scalar) {
            return fmt::format("{}{}{}", prefix, shape.size() == 1 ? "vec" : "mat",
                               shape.front() == shape.back() ? shape.substr(0, 1) : shape);
        }
    }
    return {};
}

/// Empty unless the text describes a number, a vector, a matrix or an array of them.
std::string shortType(std::string_view text, bool isHlsl)
{
    if (text.starts_with("layout("))
        text.remove_prefix(text.find(')') + 1);
    else if (!text.starts_with(' '))
        return {};
    std::string shape;
    std::string lengths;
    for (text = trimmed(text); !text.empty();) {
        const std::string_view word = takeWord(text);
        if (word.ends_with("-element"))
            lengths += fmt::format("[{}]", word.substr(0, word.find('-')));
        else if (word.ends_with("-component"))
            shape = word.substr(0, 1);
        else if (word.size() == 3 && word[1] == 'X')
            shape = {word[0], 'x', word[2]};
        else if (isOneOf(word, "float double int uint bool int64_t uint64_t void"))
            return spellType(word, shape, isHlsl) + lengths;
        else if (!isOneOf(word, "array vector matrix of") && !isOneOf(word, qualifiers) && !word.starts_with("gl_"))
            break;
    }
    return {};
}

std::string withShortTypes(std::string_view message, bool isHlsl)
{
    std::string text;
    for (size_t open = message.find('\''); open != message.npos; open = message.find('\'')) {
        const size_t close = message.find('\'', open + 1);
        if (close == message.npos)
            break;
        const std::string_view quoted = message.substr(open + 1, close - open - 1);
        const std::string type = shortType(quoted, isHlsl);
        text.append(message.substr(0, open + 1)).append(type.empty() ? trimmed(quoted) : type) += '\'';
        message.remove_prefix(close + 1);
    }
    return text.append(message);
}

} // namespace

std::string tidyGlslangMessage(std::string_view message, bool isHlsl)
{
    constexpr std::string_view noToken = "'' : ";
    if (message.starts_with(noToken))
        message.remove_prefix(noToken.size());
    std::string text = simplified(withShortTypes(message, isHlsl));
    text.erase(text.find_last_not_of(" :") + 1);
    if (const size_t gap = text.find("' : "); gap != text.npos)
        text.erase(gap + 1, 1);
    return text;
}

} // namespace passlens
