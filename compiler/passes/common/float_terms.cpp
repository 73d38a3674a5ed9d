#include "compiler/passes/common/float_terms.h"

#include "compiler/passes/common/values.h"

namespace passlens {

SignedScalar readSigned(const Instruction *alu, unsigned source)
{
    SignedScalar read{alu->aluSource(source), false, alu->source(source)->singleUse() != nullptr};
    while (isRegroupable(read.scalar.value, Opcode::Fneg)) {
        read.scalar = read.scalar.value->aluSource(0);
        read.negated = !read.negated;
        read.isPrivate &= read.scalar.value->singleUse() != nullptr;
    }
    return read;
}

uint64_t keyOf(const Src &scalar)
{
    if (scalar.value->isConstant())
        return scalar.value->constant()[scalar.swizzle[0]];
    return uint64_t(scalar.value->id()) << 32 | scalar.swizzle[0];
}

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
