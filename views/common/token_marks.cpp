#include "views/common/token_marks.h"

#include <algorithm>

namespace passlens {

TokenMarks::TokenMarks(const Listing &listing, const RegisterUsage &usage, std::span<const RegisterUse> uses)
{
    std::vector<Operand> operands;
    for (const RegisterUse use : uses) {
        const RegisterAccess &access = usage.accesses[use.access];
        const TokenMark mark = !use.sameValue     ? TokenMark::OtherValue
                               : access.defines() ? TokenMark::Definition
                                                  : TokenMark::Use;
        if (access.token >= 0)
            operands.push_back({{access.line, listing.tokens[access.token].column}, mark});
    }
    std::ranges::sort(operands, {}, &Operand::place);
    m_operands = std::make_shared<const std::vector<Operand>>(std::move(operands));
}

TokenMark TokenMarks::of(int line, const Token &token) const
{
    if (!m_operands) {
        return !m_value || token.ref != m_value      ? TokenMark::None
               : token.role == TokenRole::Definition ? TokenMark::Definition
                                                     : TokenMark::Use;
    }
    const std::pair place(line, token.column);
    const auto found = std::ranges::lower_bound(*m_operands, place, {}, &Operand::place);
    return token.length != 0 && found != m_operands->end() && found->place == place ? found->mark : TokenMark::None;
}

} // namespace passlens
