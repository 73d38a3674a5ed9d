#pragma once

#include "compiler/ir/shader.h"

namespace passlens {

/// Groups each phi with those of its sources that can share its register, because no two of a group are ever live at
/// once. A source outside the group has to be copied in.
struct PhiWebs
{
    static constexpr uint32_t none = ~uint32_t(0);

    uint32_t webOf(const Value *value) const { return value->id() < webOfId.size() ? webOfId[value->id()] : none; }

    std::vector<std::vector<Value *>> members; ///< Of each web, in the order of the text.
    std::vector<uint32_t> webOfId;
    /// By id, for a phi after an if: whether its register holds nothing that is needed when the then branch starts.
    std::vector<bool> isFreeBeforeIf{};
};

PhiWebs findPhiWebs(const Function &function);

} // namespace passlens
