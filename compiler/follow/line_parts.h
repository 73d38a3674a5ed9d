#pragma once

#include "compiler/listing/listing.h"

namespace passlens {

/// Without the marks of an intrinsic or an exact operation. Empty for a jump, a label or a declaration.
inline std::string_view opcodeOf(const Listing &listing, const Line &line)
{
    for (const Token &token : listing.tokensOf(line)) {
        if (token.kind != TokenKind::Opcode)
            continue;
        const std::string_view text = listing.textOf(line, token);
        return text.substr(text.starts_with('@'), text.size() - text.starts_with('@') - text.ends_with('!'));
    }
    return {};
}

inline bool isRead(const Token &token)
{
    return token.ref && (token.role == TokenRole::Operand || token.role == TokenRole::PhiOperand ||
                         token.role == TokenRole::Condition);
}

/// A constant or an undefined value, which the lines that read it spell out.
inline bool isLiteral(const Listing &listing, const Line &line)
{
    const std::string_view opcode = opcodeOf(listing, line);
    return opcode == "load_const" || opcode == "undef" || opcode == "undefined";
}

} // namespace passlens
