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

} // namespace

SpirvModule mendGlslangModule(const SpirvModule &module)
{
    ModuleEditor editor(module);
    return editor.copy([&](SpirvInstruction instruction, Words &words) {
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
