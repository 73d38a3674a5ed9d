#include "compiler/input/glsl/mend_glslang.h"

#include "compiler/input/common/module_editor.h"

namespace passlens {
namespace {

using spv::Op;
using Words = ModuleEditor::Words;

bool holdsIntegers(const ModuleEditor &editor, uint32_t value)
{
    const SpirvInstruction type = editor.typeOf(value);
    return (type.opcode() == Op::OpTypeVector ? editor.definition(type[2]) : type).opcode() == Op::OpTypeInt;
}

/// A buffer holds a bool as an integer.
uint32_t toBool(ModuleEditor &editor, uint32_t integer, uint32_t integerType, uint32_t boolType)
{
    const uint32_t zero = editor.addValue(Op::OpISub, integerType, {integer, integer});
    return editor.addValue(Op::OpINotEqual, boolType, {integer, zero});
}

/// In == on whole structs, glslang compares a buffer's bool with a local's.
void mendComparison(ModuleEditor &editor, Op logical, Words &words)
{
    const bool isFirst = holdsIntegers(editor, words[3]);
    if (isFirst == holdsIntegers(editor, words[4]))
        return;
    uint32_t &integer = words[isFirst ? 3 : 4];
    integer = toBool(editor, integer, editor.typeOf(integer)[1], words[1]);
    words[0] = firstWord(logical, words.size());
}

/// A value that was loaded from a buffer, in the type that a local has for it. Too long an array stays as it is.
uint32_t withoutLayout(ModuleEditor &editor, uint32_t value, SpirvInstruction from, SpirvInstruction to, size_t &budget)
{
    if (from[1] == to[1])
        return value;
    const bool isArray = to.opcode() == Op::OpTypeArray;
    if (!isArray && to.opcode() != Op::OpTypeStruct)
        return toBool(editor, value, from[1], to[1]);
    const uint32_t count = isArray ? editor.definition(to[3])[3] : to.size() - 2;
    if (count > budget)
        return value;
    budget -= count;
    Words parts;
    for (uint32_t i = 0; i < count; ++i) {
        const size_t word = isArray ? 2 : 2 + i;
        const uint32_t part = editor.addValue(Op::OpCompositeExtract, from[word], {value, i});
        parts.push_back(
            withoutLayout(editor, part, editor.definition(from[word]), editor.definition(to[word]), budget));
    }
    return editor.addValue(Op::OpCompositeConstruct, to[1], parts);
}

/// For ?: glslang stores a buffer's struct or array in a local as it is.
void mendStore(ModuleEditor &editor, Words &words)
{
    const SpirvInstruction from = editor.typeOf(words[2]);
    const SpirvInstruction to = editor.definition(editor.typeOf(words[1])[3]);
    size_t budget = 4096;
    if (from.opcode() == to.opcode() && (to.opcode() == Op::OpTypeStruct || to.opcode() == Op::OpTypeArray))
        words[2] = withoutLayout(editor, words[2], from, to, budget);
}

/// HLSL's Interlocked functions take an int for a uint, and the other way round.
void mendAtomic(ModuleEditor &editor, Words &words)
{
    const size_t firstValue = SpirvInstruction(words.data()).opcode() == Op::OpAtomicCompareExchange ? 7 : 6;
    for (size_t i = firstValue; i < words.size(); ++i) {
        if (editor.typeOf(words[i])[1] != words[1] && holdsIntegers(editor, words[i]))
            words[i] = editor.addValue(Op::OpBitcast, words[1], {words[i]});
    }
}

/// Outside fragment shaders glslang gives each lookup a level, which a rectangle cannot have. Gradients of zero mean
/// the same, and it can have those.
class RectangleLookups
{
public:
    explicit RectangleLookups(ModuleEditor &editor) : m_editor(editor) {}

    void visit(SpirvInstruction instruction, Words &words)
    {
        const Op opcode = instruction.opcode();
        if (opcode == Op::OpTypeFloat && words[2] == 32)
            m_float = words[1];
        else if (opcode == Op::OpTypeVector && words[2] == m_float && words[3] == 2)
            m_vec2 = words[1];
        else if (opcode == Op::OpTypeImage)
            m_hasRectangle |= spv::Dim(words[3]) == spv::Dim::Rect;
        else if (opcode == Op::OpFunction && m_hasRectangle && m_float != 0 && m_zero == 0)
            declareZero();
        else if (opcode == Op::OpImageSampleExplicitLod || opcode == Op::OpImageSampleProjExplicitLod)
            mend(words, 5);
        else if (opcode == Op::OpImageSampleDrefExplicitLod || opcode == Op::OpImageSampleProjDrefExplicitLod)
            mend(words, 6);
    }

private:
    void declareZero()
    {
        if (m_vec2 == 0) {
            m_vec2 = m_editor.newId();
            m_editor.add(Words{firstWord(Op::OpTypeVector, 4), m_vec2, m_float, 2});
        }
        m_zero = m_editor.addValue(Op::OpConstantNull, m_vec2);
    }

    void mend(Words &words, size_t mask) const
    {
        using enum spv::ImageOperandsMask;
        const SpirvInstruction image = m_editor.definition(m_editor.typeOf(words[3])[2]);
        if (spv::Dim(image[3]) != spv::Dim::Rect || !(words[mask] & uint32_t(Lod)))
            return;
        words[mask] ^= uint32_t(Lod | Grad);
        words[mask + 1] = m_zero;
        words.insert(words.begin() + ptrdiff_t(mask) + 1, m_zero);
        words[0] += 1U << spv::WordCountShift;
    }

    ModuleEditor &m_editor;
    bool m_hasRectangle = false;
    uint32_t m_float = 0;
    uint32_t m_vec2 = 0;
    uint32_t m_zero = 0;
};

} // namespace

SpirvModule mendGlslangModule(const SpirvModule &module)
{
    ModuleEditor editor(module);
    RectangleLookups rectangles(editor);
    return editor.copy([&](SpirvInstruction instruction, Words &words) {
        rectangles.visit(instruction, words);
        const Op opcode = instruction.opcode();
        if (opcode == Op::OpIEqual || opcode == Op::OpLogicalEqual)
            mendComparison(editor, Op::OpLogicalEqual, words);
        else if (opcode == Op::OpINotEqual || opcode == Op::OpLogicalNotEqual)
            mendComparison(editor, Op::OpLogicalNotEqual, words);
        else if (opcode >= Op::OpAtomicExchange && opcode <= Op::OpAtomicXor)
            mendAtomic(editor, words);
        else if (opcode == Op::OpStore)
            mendStore(editor, words);
    });
}

} // namespace passlens
