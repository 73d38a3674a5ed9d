#pragma once

#include "compiler/ir/shader.h"

#include <unordered_map>

namespace passlens {

/// For the parts of an edited function, their counterparts in the function as it was. What is new has none.
struct IrPairing
{
    IrPairing(const Function &written, const Function &old);

    std::unordered_map<const CfNode *, CfNode *> nodes;
    std::unordered_map<const Instruction *, Instruction *> instructions;
};

} // namespace passlens
