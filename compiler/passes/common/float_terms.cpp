#include "compiler/passes/common/float_terms.h"

#include "compiler/passes/common/values.h"

namespace passlens {

Value *buildOrFold(Builder &b, Opcode opcode, std::initializer_list<Src> sources)
{
    Value *alu = b.alu(opcode, sources);
    if (!isFoldable(alu))
        return alu;
    Value *constant = fold(b, alu);
    b.shader().remove(alu);
    return constant;
}

void SumBuilder::add(std::span<const Src> factors, bool negated)
{
    Src term = factors.empty() ? Src(m_builder.constFloat(1)) : factors[0];
    if (negated)
        term = buildOrFold(m_builder, Opcode::Fneg, {term});
    for (size_t i = 1; i < factors.size(); ++i)
        term = buildOrFold(m_builder, Opcode::Fmul, {term, factors[i]});
    m_sum = m_sum.value ? buildOrFold(m_builder, Opcode::Fadd, {term, m_sum}) : term;
}

Value *replaceExpression(Builder &b, Value *root, Src replacement)
{
    Value *value = b.materialise(replacement);
    b.shader().replace(root, value);
    for (const Use &source : root->sources())
        removeIfUnused(b.shader(), source.value);
    return value;
}

} // namespace passlens
