#include "compiler/input/opengl/continued_lines.h"

#include "compiler/input/common/source_text.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr std::string_view continuation = "\\\n";

bool isWordCharacter(char c)
{
    return (c >= '0' && c <= '9') || isIdentifier({&c, 1});
}

std::string endCommentsWithTheirLines(std::string_view text)
{
    std::string result;
    while (!text.empty()) {
        const bool isLineComment = text.starts_with("//");
        const size_t length = isLineComment            ? text.find('\n')
                              : text.starts_with("/*") ? std::min(text.find("*/", 2), text.size()) + 2
                                                       : text.find('/', 1);
        const std::string_view piece = text.substr(0, length);
        result += piece;
        if (isLineComment && piece.ends_with('\\'))
            result += ' ';
        text.remove_prefix(piece.size());
    }
    return result;
}

std::string joinWords(std::string_view text)
{
    std::string result;
    std::string delayed;
    for (; !text.empty(); text.remove_prefix(1)) {
        if (text.starts_with(continuation) && !result.empty() && isWordCharacter(result.back())) {
            delayed += continuation;
            text.remove_prefix(1);
            continue;
        }
        if (!isWordCharacter(text[0])) {
            result += delayed;
            delayed.clear();
        }
        result += text[0];
    }
    return result + delayed;
}

} // namespace

bool continuesComments(GlslVersion written, std::string_view text)
{
    return !written.before(420, 300) || findToken(text, "GL_ARB_shading_language_420pack") != 0;
}

std::string settleContinuations(std::string_view text, bool continuesComments)
{
    if (text.find(continuation) == text.npos)
        return std::string(text);
    return continuesComments ? joinWords(text) : joinWords(endCommentsWithTheirLines(text));
}

} // namespace passlens
