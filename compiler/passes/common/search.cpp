#include "compiler/passes/common/search.h"

namespace passlens {

Instruction *buildSearch(Builder &b, Value *index, uint32_t begin, uint32_t end,
                         const std::function<Instruction *(uint32_t number)> &leaf)
{
    if (end - begin <= 1)
        return leaf(begin);
    const uint32_t middle = begin + (end - begin) / 2;
    const If *branch = b.pushIf(b.alu(Opcode::Ult, {index, b.constInt(middle)}));
    Instruction *below = buildSearch(b, index, begin, middle, leaf);
    b.pushElse(branch);
    Instruction *above = buildSearch(b, index, middle, end, leaf);
    b.pop(branch);
    return below && below->hasValue() ? b.ifPhi(branch, below, above) : nullptr;
}

} // namespace passlens
