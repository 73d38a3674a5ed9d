#pragma once

#include "compiler/listing/listing.h"
#include "compiler/support/message.h"

#include <optional>

namespace passlens {

/// What the compiler's tables say of one word.
struct Help
{
    std::string title;
    std::string signature; ///< Code, such as the operands or a rule's text. It may be empty, or have several lines.
    std::vector<Message> sentences;
};

/// The word is as a listing spells it, such as @load_ubo, fmul!, MAD_SAT or sendc.rc. Mesa's NIR and assembly get the
/// help of the like-named opcode. GLSL and SPIR-V have none.
std::optional<Help> helpForOpcode(Language language, std::string_view word);
/// For an opcode, or a keyword that gives the code its structure.
std::optional<Help> helpForToken(const Listing &listing, const Line &line, const Token &token);
/// The word of a line of IR, NIR or Mesa's assembly that may be its opcode, where there is only text and no listing.
std::string_view opcodeInText(Language language, std::string_view line);

/// For a built-in rule, or for one of the user's by the name that diffs give it.
std::optional<Help> helpForRule(std::string_view name, std::span<const std::string> userRules = {});
/// For the reason that a pass gave for a change: a rule, or a rewrite with a name. Other notes quote the shader.
std::optional<Help> helpForNote(std::string_view pass, std::string_view note, std::span<const std::string> userRules);

} // namespace passlens
