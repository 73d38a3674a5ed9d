#include "compiler/ir/instruction.h"

#include "compiler/ir/control_flow.h"

#include <algorithm>

namespace passlens {

bool Src::isWhole() const
{
    return components == value->components() &&
           std::equal(swizzle.begin(), swizzle.begin() + components, identitySwizzle.begin());
}

Use *Instruction::findSource(uint32_t tag) const
{
    for (Use &source : sources()) {
        if (source.tag == tag)
            return &source;
    }
    return nullptr;
}

Value *Instruction::texSource(TexSource role) const
{
    const Use *found = findSource(uint32_t(role));
    return found ? found->value : nullptr;
}

Value *Instruction::phiSource(const Block *predecessor) const
{
    const Use *found = findSource(predecessor->id());
    return found ? found->value : nullptr;
}

Block *Instruction::block() const
{
    if (!m_parent)
        return nullptr;
    return m_parent->asBlock() ? m_parent->asBlock() : m_parent->blockBefore();
}

} // namespace passlens
