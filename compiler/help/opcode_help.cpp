#include "compiler/help/tables.h"
#include "compiler/support/lines.h"

namespace passlens {
namespace {

/// Mesa's opcode may have other sources than ours.
std::optional<Help> lentToMesa(std::optional<Help> help, std::string_view word)
{
    if (help) {
        help->title = word;
        help->signature.clear();
        help->sentences.emplace_back(
            TR_NOOP("Help", "This describes PassLens's opcode of that name. Mesa's may differ in detail."));
    }
    return help;
}

/// What follows the brackets that the text starts with, if it does.
std::string_view afterBrackets(std::string_view text)
{
    const size_t end = text.starts_with('(') ? text.find(')') : text.npos;
    return end == text.npos ? text : trimmed(text.substr(end + 1));
}

} // namespace

std::optional<Help> helpForOpcode(Language language, std::string_view word)
{
    switch (language) {
    case Language::Ir: return helpInIr(word);
    case Language::MachineIr: return helpInIntel(word, true);
    case Language::Eu: return helpInIntel(word, false);
    case Language::Tgsi: return helpInTgsi(word);
    case Language::Nir: return lentToMesa(helpInIr(word.substr(0, word.find('.'))), word);
    case Language::MesaEu: return lentToMesa(helpInIntel(likeNamedInIntel(word), false), word);
    case Language::Glsl:
    case Language::Spirv:
    case Language::GlslIr: break;
    }
    return std::nullopt;
}

std::optional<Help> helpForToken(const Listing &listing, const Line &line, const Token &token)
{
    if (token.kind != TokenKind::Opcode && token.kind != TokenKind::Keyword)
        return std::nullopt;
    return helpForOpcode(listing.language, listing.textOf(line, token));
}

std::string_view opcodeInText(Language language, std::string_view line)
{
    line = trimmed(line.substr(0, std::min(line.find("//"), line.find("/*"))));
    if (language == Language::MesaEu) {
        line = afterBrackets(line);
        return line.substr(0, line.find_first_of(".("));
    }
    // A constant has an equals sign of its own, which comes later.
    if (const size_t equals = line.find(" = "); equals < line.find('('))
        line = afterBrackets(trimmed(line.substr(equals + 3)));
    for (const std::string_view prefix : {"intrinsic ", "}"}) {
        if (line.starts_with(prefix))
            line = trimmed(line.substr(prefix.size()));
    }
    return line.substr(0, line.find_first_of(" \t\r\n({"));
}

} // namespace passlens
