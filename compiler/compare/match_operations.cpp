#include "compiler/compare/match_operations.h"

#include "compiler/input/common/source_text.h"

#include <algorithm>

namespace passlens {
namespace {

/// Empty for a line that neither computes nor gives structure.
std::string_view operationOf(const Listing &listing, const Line &line)
{
    if (trimmed(listing.textOf(line)) == "}")
        return "}";
    const std::span<const Token> tokens = listing.tokensOf(line);
    auto word = std::ranges::find(tokens, TokenKind::Opcode, &Token::kind);
    if (word == tokens.end())
        word = std::ranges::find(tokens, TokenKind::Keyword, &Token::kind);
    if (word == tokens.end() || line.kind == LineKind::Declaration || line.kind == LineKind::Label)
        return {};
    // One side writes @load_ubo, cmp and sendc where the other writes load_ubo, cmp.l.f0.0 and sendsc.
    std::string_view name = listing.textOf(line, *word);
    name.remove_prefix(name.starts_with('@') ? 1 : 0);
    return name.starts_with("send") ? "send" : name.substr(0, name.find_first_of(".(!"));
}

struct Operations
{
    Operations(const Listing &listing, int from, int to, bool onlyControlFlow)
    {
        for (int i = from; i < to; ++i) {
            const std::string_view name = operationOf(listing, listing.lines[i]);
            if (!name.empty() && (!onlyControlFlow || isOneOf(name, "impl if else endif loop break while }"))) {
                names.push_back(std::hash<std::string_view>()(name));
                lines.push_back(i);
            }
        }
    }

    std::vector<size_t> names;
    std::vector<int> lines;
};

std::vector<Match> matchBetween(const Listing &a, const Listing &b, Match from, Match to, bool onlyControlFlow)
{
    const Operations first(a, from.a, to.a, onlyControlFlow);
    const Operations second(b, from.b, to.b, onlyControlFlow);
    std::vector<Match> matches = findCommonOrder(first.names, second.names);
    for (Match &match : matches)
        match = {first.lines[match.a], second.lines[match.b]};
    return matches;
}

} // namespace

std::vector<Match> matchOperations(const Listing &a, const Listing &b)
{
    const Match end{int(a.lines.size()), int(b.lines.size())};
    std::vector<Match> matches;
    Match next;
    const auto matchUpTo = [&](Match to) {
        std::ranges::copy(matchBetween(a, b, next, to, false), std::back_inserter(matches));
    };
    for (const Match flow : matchBetween(a, b, {}, end, true)) {
        matchUpTo(flow);
        matches.push_back(flow);
        next = {flow.a + 1, flow.b + 1};
    }
    matchUpTo(end);
    return matches;
}

} // namespace passlens
