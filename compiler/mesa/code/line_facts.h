#pragma once

#include "compiler/mesa/code/parsed_code.h"

namespace passlens::mesa {

/// Hashes by which a line can be known again in another dump. None but `number` depends on how Mesa numbered things.
struct LineFacts
{
    size_t number = 0;       ///< Of the value or register that it declares, within its function. 0 if it declares none.
    size_t operation = 0;    ///< Its opcode, or what it declares.
    size_t shape = 0;        ///< All that it says, but for which values it names.
    size_t withOperands = 0; ///< And their shapes.
    size_t withKin = 0;      ///< And theirs, a few levels up. One early change spoils every ancestry, but few of these.
    size_t withAncestry = 0; ///< And all that they are computed from.
    uint32_t firstOperand = 0;
    uint32_t operandCount = 0;
};

class CodeFacts
{
public:
    explicit CodeFacts(const ParsedCode &code);

    int size() const { return int(m_lines.size()); }
    const LineFacts &operator[](int line) const { return m_lines[line]; }
    /// The lines that declare the values, registers and variables that this one names.
    std::span<const int> operandsOf(int line) const
    {
        return std::span(m_operands).subspan(m_lines[line].firstOperand, m_lines[line].operandCount);
    }
    /// A bit for each component that a line reads of its nth operand. All are set if it has no swizzle.
    uint32_t componentsOf(int line, size_t nth) const { return m_components[m_lines[line].firstOperand + nth]; }
    /// Each function's values count up from 0 without a gap, as they do when Mesa has just numbered them.
    bool isFreshlyNumbered() const { return m_isFreshlyNumbered; }

private:
    void addLine(const Listing &listing, const Line &line, size_t function);
    void addKin();

    std::vector<LineFacts> m_lines;
    std::vector<int> m_operands;
    std::vector<uint32_t> m_components; ///< One for each operand.
    bool m_isFreshlyNumbered = true;
    uint32_t m_valuesInFunction = 0;
};

} // namespace passlens::mesa
