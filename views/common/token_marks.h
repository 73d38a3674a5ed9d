#pragma once

#include "compiler/listing/register_uses.h"

namespace passlens {

enum class TokenMark : uint8_t {
    None,
    Definition,
    Use,
    OtherValue, ///< It touches the picked bytes of a register while they hold something else.
};

/// Says which tokens of a listing get a box. Copies are cheap.
class TokenMarks
{
public:
    TokenMarks() = default;
    /// All that name the value.
    explicit TokenMarks(Ref value) : m_value(value) {}
    TokenMarks(const Listing &listing, const RegisterUsage &usage, std::span<const RegisterUse> uses);

    bool empty() const { return !m_value && !m_operands; }
    TokenMark of(int line, const Token &token) const;

private:
    struct Operand
    {
        std::pair<int, uint32_t> place; ///< Line and column.
        TokenMark mark = TokenMark::None;
    };

    Ref m_value;
    std::shared_ptr<const std::vector<Operand>> m_operands; ///< By place.
};

} // namespace passlens
