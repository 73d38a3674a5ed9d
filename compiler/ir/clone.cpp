#include "compiler/ir/clone.h"

namespace passlens {

Value *Cloner::copyOf(Value *original) const
{
    const auto found = m_values.find(original->id());
    return found == m_values.end() ? original : found->second;
}

Instruction *Cloner::clone(const Instruction *original)
{
    Shader &shader = m_builder.shader();
    m_builder.deriveFrom(original);
    Instruction *copy = m_builder.makeLike(original, original->sourceCount());
    for (unsigned i = 0; i < original->sourceCount(); ++i) {
        const Use &source = original->use(i);
        if (original->is(Category::Alu))
            shader.setAluSource(copy->use(i), {copyOf(source.value), source.swizzle, maxComponents});
        else
            shader.setSource(copy->use(i), copyOf(source.value));
        shader.setTag(copy->use(i), source.tag);
    }
    if (copy->opcode() == Opcode::DerefVar) {
        if (const auto found = m_variables.find(copy->attribute(Attribute::Variable)); found != m_variables.end())
            shader.setAttribute(copy, Attribute::Variable, found->second);
    }
    if (copy->hasValue())
        map(original, copy);
    return copy;
}

void Cloner::clone(const Block *first, const Block *last, bool withoutLastJump)
{
    cloneNodes(first, last, withoutLastJump ? last->jump() : nullptr);

    // A phi may read what is copied after it, so its sources come last.
    Shader &shader = m_builder.shader();
    for (const Instruction *original : m_pendingPhis) {
        const Instruction *copy = m_values[original->id()];
        for (unsigned i = 0; i < original->sourceCount(); ++i) {
            shader.setSource(copy->use(i), copyOf(original->source(i)));
            shader.setTag(copy->use(i), m_blocks[original->use(i).tag]);
        }
    }
    m_pendingPhis.clear();
}

void Cloner::cloneNodes(const CfNode *first, const CfNode *last, const Instruction *skipped)
{
    const auto cloneList = [&](const CfList &list) { cloneNodes(list.firstBlock(), list.lastBlock(), nullptr); };
    for (const CfNode *node = first;; node = node->next()) {
        if (const If *branch = node->asIf()) {
            m_builder.deriveFrom(branch->test());
            const If *copy = m_builder.pushIf(copyOf(branch->condition()));
            cloneList(branch->thenList());
            m_builder.pushElse(copy);
            cloneList(branch->elseList());
            m_builder.pop(copy);
        } else if (const Loop *loop = node->asLoop()) {
            m_builder.setOrigin(loop->origin());
            const Loop *copy = m_builder.pushLoop();
            cloneList(loop->body());
            m_builder.pop(copy);
        } else {
            cloneBlock(node->asBlock(), skipped);
        }
        if (node == last)
            return;
    }
}

void Cloner::cloneBlock(const Block *block, const Instruction *skipped)
{
    m_blocks[block->id()] = m_builder.block()->id();
    for (const Instruction *original : block->instructions()) {
        if (original == skipped || m_values.contains(original->id()))
            continue;
        if (!original->isPhi()) {
            clone(original);
            continue;
        }
        m_builder.deriveFrom(original);
        map(original, m_builder.makeLike(original, original->sourceCount()));
        m_pendingPhis.push_back(original);
    }
}

} // namespace passlens
