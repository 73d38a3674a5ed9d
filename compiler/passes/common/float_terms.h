#pragma once

#include "compiler/ir/builder.h"

// Sums of products of scalar floats, for the passes that regroup them.
namespace passlens {

/// Whether it has this opcode, gives one float, and may round differently.
inline bool isRegroupable(const Value *value, Opcode opcode)
{
    return value->opcode() == opcode && value->components() == 1 && value->bitSize() == 32 && !value->exact();
}

/// What a source reads beneath any negations.
struct SignedScalar
{
    Src scalar;
    bool negated = false;
    bool isPrivate = false; ///< Nothing else reads it, so it dies with its reader.
};

inline SignedScalar readSigned(const Instruction *alu, unsigned source)
{
    SignedScalar read{Src(alu->source(source), alu->use(source).swizzle, 1), false,
                      alu->source(source)->singleUse() != nullptr};
    while (isRegroupable(read.scalar.value, Opcode::Fneg)) {
        read.scalar = read.scalar.value->aluSource(0);
        read.negated = !read.negated;
        read.isPrivate &= read.scalar.value->singleUse() != nullptr;
    }
    return read;
}

/// Equal for the same component of a value, and for constants with the same bits.
inline uint64_t keyOf(const Src &scalar)
{
    if (scalar.value->isConstant())
        return scalar.value->constant()[scalar.swizzle[0]];
    return uint64_t(scalar.value->id()) << 32 | scalar.swizzle[0];
}

/// Builder::alu, but constants that have come together are computed at once.
Value *buildOrFold(Builder &b, Opcode opcode, std::initializer_list<Src> sources);

/// Adds terms in the order in which they come. Each product can then be fused with its addition, unless it is first.
class SumBuilder
{
public:
    explicit SumBuilder(Builder &builder) : m_builder(builder) {}

    /// Adds a product. One without factors is 1.
    void add(std::span<const Src> factors, bool negated);
    Src sum() const { return m_sum; }

private:
    Builder &m_builder;
    Src m_sum;
};

/// Replaces the root of an expression, and removes what only it read. Gives the value that took its place.
Value *replaceExpression(Builder &b, Value *root, Src replacement);

} // namespace passlens
