#include "compiler/input/glsl/expression_length.h"

#include "compiler/input/common/source_text.h"

#include <algorithm>
#include <cctype>

namespace passlens {
namespace {

constexpr size_t maxExpressionTokens = 4000;

struct Bracket
{
    bool isList = false; ///< Of arguments or initialisers, which lie side by side. Any other comma is an operator.
    size_t length = 0;   ///< Of the item that is being read.
    size_t longest = 0;
};

/// Whether a parenthesis after this token opens the arguments of a call or a constructor.
bool namesCallee(std::string_view token)
{
    constexpr std::string_view keywords[] = {"if", "else", "for", "while", "do", "switch", "case", "return"};
    const auto first = uint8_t(token[0]);
    return first == ']' || ((std::isalpha(first) || first == '_') &&
                            std::find(std::begin(keywords), std::end(keywords), token) == std::end(keywords));
}

} // namespace

std::optional<Diagnostic> checkExpressionLengths(std::string_view text)
{
    if (text.size() < maxExpressionTokens)
        return std::nullopt;
    GlslScanner scanner(text);
    std::vector<Bracket> open(1);
    std::string_view previous = ";";
    for (std::string_view token = scanner.next(); !token.empty(); previous = std::exchange(token, scanner.next())) {
        Bracket &inner = open.back();
        if (token == "(") {
            open.push_back({namesCallee(previous)});
        } else if (token == "{") {
            open.push_back({previous == "=" || inner.isList});
        } else if ((token == ")" || token == "}") && open.size() > 1) {
            const Bracket closed = inner;
            open.pop_back();
            const bool endsStatement = token == "}" && !closed.isList;
            open.back().length = endsStatement ? 0 : std::max(open.back().length, closed.longest) + 1;
        } else {
            inner.length = token == ";" || token == "#" || (token == "," && inner.isList) ? 0 : inner.length + 1;
        }
        open.back().longest = std::max(open.back().longest, open.back().length);
        if (open.back().length > maxExpressionTokens) {
            return Diagnostic(
                {scanner.line()},
                {TR_NOOP("Input", "the expression is longer than the limit of {0} tokens"), maxExpressionTokens});
        }
    }
    return std::nullopt;
}

} // namespace passlens
