#include "compiler/spirv/translation.h"

namespace passlens::spirv {
namespace {

using enum Opcode;

/// Makes a vector of what a function gives for each component.
template <typename Component>
Value *gather(Builder &b, size_t count, Component component)
{
    std::array<Src, maxComponents> scalars;
    for (unsigned i = 0; i < count; ++i)
        scalars[i] = component(i);
    return b.vec({scalars.data(), count});
}

Value *matrixTimesVector(Builder &b, const Leaves &columns, Src vector)
{
    Value *sum = b.alu(Fmul, {columns[0], vector.channel(0)});
    for (unsigned i = 1; i < columns.size(); ++i)
        sum = b.alu(Fadd, {sum, b.alu(Fmul, {columns[i], vector.channel(i)})});
    return sum;
}

/// The determinants of a square matrix's submatrices, by Laplace expansion. Each is built once.
class Minors
{
public:
    Minors(Builder &b, const Leaves &columns) : m_builder(b), m_columns(columns) {}

    unsigned all() const { return (1u << m_columns.size()) - 1; }

    /// Of the columns and rows whose bits are set.
    Src of(unsigned columns, unsigned rows)
    {
        const Src column = m_columns[size_t(std::countr_zero(columns))];
        if (std::has_single_bit(rows))
            return column.channel(unsigned(std::countr_zero(rows)));
        Value *&sum = m_built[columns][rows];
        if (sum)
            return sum;
        bool subtract = false;
        for (unsigned row = 0; row < column.components; ++row) {
            if (!(rows >> row & 1))
                continue;
            Value *term = m_builder.alu(Fmul, {column.channel(row), of(columns & (columns - 1), rows ^ 1u << row)});
            sum = sum ? m_builder.alu(subtract ? Fsub : Fadd, {sum, term}) : term;
            subtract = !subtract;
        }
        return sum;
    }

private:
    Builder &m_builder;
    const Leaves &m_columns;
    Value *m_built[1 << maxComponents][1 << maxComponents] = {};
};

Leaves multiply(Builder &b, Op opcode, const Leaves &left, const Leaves &right)
{
    Leaves product;
    switch (opcode) {
    case Op::OpMatrixTimesScalar:
        for (Value *column : left)
            product.push_back(b.alu(Fmul, {column, right[0]}));
        break;
    case Op::OpVectorTimesMatrix:
        product.push_back(gather(b, right.size(), [&](unsigned i) { return b.dot(left[0], right[i]); }));
        break;
    case Op::OpOuterProduct:
        for (unsigned i = 0; i < right[0]->components(); ++i)
            product.push_back(b.alu(Fmul, {left[0], Src(right[0]).channel(i)}));
        break;
    default: // By a matrix, or by a vector as its one column.
        for (Value *column : right)
            product.push_back(matrixTimesVector(b, left, column));
        break;
    }
    return product;
}

Leaves transpose(Builder &b, const Leaves &columns)
{
    Leaves rows;
    for (unsigned row = 0; row < columns[0]->components(); ++row)
        rows.push_back(gather(b, columns.size(), [&](unsigned i) { return Src(columns[i]).channel(row); }));
    return rows;
}

} // namespace

Value *buildDeterminant(Builder &b, const Leaves &columns)
{
    Minors minors(b, columns);
    return minors.of(minors.all(), minors.all()).value;
}

Leaves buildInverse(Builder &b, const Leaves &columns)
{
    Minors minors(b, columns);
    const unsigned all = minors.all();
    Value *scale = b.alu(Frcp, {minors.of(all, all)});
    Leaves inverse;
    for (unsigned column = 0; column < columns.size(); ++column) {
        Value *cofactors = gather(b, columns.size(), [&](unsigned row) {
            const Src minor = minors.of(all ^ 1u << row, all ^ 1u << column);
            return (row + column) % 2 ? Src(b.alu(Fneg, {minor})) : minor;
        });
        inverse.push_back(b.alu(Fmul, {cofactors, scale}));
    }
    return inverse;
}

bool translateMatrix(Translation &t, SpirvInstruction instruction)
{
    const Op opcode = instruction.opcode();
    const bool isProduct = opcode >= Op::OpMatrixTimesScalar && opcode <= Op::OpOuterProduct;
    if (!isProduct && opcode != Op::OpTranspose)
        return false;
    const Leaves left = t.values.leaves(instruction[3]);
    const Leaves right = isProduct ? t.values.leaves(instruction[4]) : Leaves();
    if (!t.module.refused())
        t.values.defineLeaves(instruction[2], isProduct ? multiply(t.b, opcode, left, right) : transpose(t.b, left));
    return true;
}

} // namespace passlens::spirv
