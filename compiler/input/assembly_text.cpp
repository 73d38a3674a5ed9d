#include "compiler/input/assembly_text.h"

#include <algorithm>

namespace passlens {
namespace {

bool isSpace(char c)
{
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

/// The length of the comment, space or word that the text starts with.
size_t pieceLength(std::string_view text)
{
    if (text[0] == ';')
        return std::min(text.find('\n'), text.size());
    if (isSpace(text[0]))
        return 1;
    size_t length = 0;
    for (bool quoted = false; length < text.size(); ++length) {
        const char c = text[length];
        if (c == '\\')
            ++length;
        else if (c == '"')
            quoted = !quoted;
        else if (!quoted && (isSpace(c) || c == ';'))
            break;
    }
    return std::min(length, text.size());
}

/// OpenCL and its kin are operands.
bool isOpcode(std::string_view word)
{
    return word.size() > 2 && word.starts_with("Op") && word[2] >= 'A' && word[2] <= 'Z';
}

} // namespace

std::vector<AssemblyStatement> splitAssembly(std::string_view text)
{
    std::vector<AssemblyStatement> statements;
    SourceLocation here{1, 1};
    SourceLocation previousPlace;
    std::string_view previous;
    bool awaitsOpcode = false;
    while (!text.empty()) {
        const std::string_view piece = text.substr(0, pieceLength(text));
        text.remove_prefix(piece.size());
        if (piece == "=") {
            if (!statements.empty() && statements.back().words.size() > 1)
                statements.back().words.pop_back();
            statements.push_back({previousPlace, previous, {}});
            awaitsOpcode = true;
        } else if (piece[0] != ';' && !isSpace(piece[0])) {
            if (statements.empty() || (isOpcode(piece) && !awaitsOpcode))
                statements.push_back({here, {}, {}});
            statements.back().words.push_back(piece);
            awaitsOpcode = false;
            previous = piece;
            previousPlace = here;
        }
        for (const char c : piece)
            here = c == '\n' ? SourceLocation{here.line + 1, 1} : SourceLocation{here.line, uint16_t(here.column + 1)};
    }
    return statements;
}

} // namespace passlens
