#include "compiler/input/common/harmless_faults.h"

#include "compiler/input/common/module_editor.h"

#include <algorithm>

namespace passlens {
namespace {

using spv::Op;
using Words = ModuleEditor::Words;

constexpr uint32_t version15 = 0x10500;

bool isAccess(spv::Decoration decoration)
{
    return decoration == spv::Decoration::NonReadable || decoration == spv::Decoration::NonWritable;
}

class Excuser
{
public:
    explicit Excuser(const SpirvModule &module) : m_module(module), m_editor(module) {}

    ExcusedModule run()
    {
        SpirvModule copy =
            m_editor.copy([this](SpirvInstruction instruction, Words &words) { mend(instruction, words); });
        // OpenGL passes an element of an array of samplers or atomic counters as a pointer.
        return {std::move(copy), m_hasUndefinedPointers || m_module.api == Api::OpenGl};
    }

private:
    void mend(SpirvInstruction instruction, Words &words)
    {
        const Op opcode = instruction.opcode();
        if (opcode != Op::OpCapability && std::exchange(m_needsLayerExtension, false))
            m_editor.add(makeInstruction(Op::OpExtension, {}, "SPV_EXT_shader_viewport_index_layer"));
        const uint32_t bound = m_module.words[spirvBoundWord];
        if (opcode == Op::OpExtInst && instruction[2] < bound &&
            m_editor.definition(instruction[3]).stringAt(2).starts_with("NonSemantic."))
            words.clear(); // glslang's debug information is faulty for arrays that a specialisation constant sizes.
        else if (opcode == Op::OpDecorate && instruction[1] < bound && m_module.api == Api::OpenGl &&
                 isAccess(spv::Decoration(instruction[2])))
            words.clear(); // The validator misses an image in an array of arrays, or one moved to private memory.
        else if (opcode == Op::OpCapability && words.size() == 2)
            mendCapability(words[1]);
        else if (opcode == Op::OpTypePointer && words.size() > 2)
            mendStorageClass(words[2]);
        else if (opcode == Op::OpVariable && words.size() > 3)
            mendStorageClass(words[3]);
        else if (opcode == Op::OpFunctionCall)
            mendImageArguments(instruction, words);
    }

    /// Slang declares the capabilities of SPIR-V 1.5 in older versions too, where they were an extension.
    void mendCapability(uint32_t &word)
    {
        const auto capability = spv::Capability(word);
        if (m_module.words[spirvVersionWord] < version15 &&
            (capability == spv::Capability::ShaderLayer || capability == spv::Capability::ShaderViewportIndex)) {
            word = uint32_t(spv::Capability::ShaderViewportIndexLayerEXT);
            m_needsLayerExtension = true;
        }
    }

    /// OpenGL has loose uniforms of type bool, which the validator takes only in private memory.
    void mendStorageClass(uint32_t &word) const
    {
        if (m_module.api == Api::OpenGl && spv::StorageClass(word) == spv::StorageClass::UniformConstant)
            word = uint32_t(spv::StorageClass::Private);
    }

    bool differOnlyInFormat(SpirvInstruction a, SpirvInstruction b) const
    {
        // An element's type comes before its array's. Where it does not, the types could go round for ever.
        while (a.opcode() == Op::OpTypeArray && b.opcode() == Op::OpTypeArray && a[3] == b[3] &&
               std::less()(m_editor.definition(a[2]).from(0).data(), a.from(0).data())) {
            a = m_editor.definition(a[2]);
            b = m_editor.definition(b[2]);
        }
        constexpr size_t wordsBeforeFormat[] = {2, 3, 4, 5, 6, 7};
        return a.opcode() == Op::OpTypeImage && b.opcode() == Op::OpTypeImage &&
               std::ranges::all_of(wordsBeforeFormat, [&](size_t i) { return a[i] == b[i]; });
    }

    /// A parameter has no format, and glslang passes it an image that has one.
    void mendImageArguments(SpirvInstruction call, Words &words)
    {
        constexpr size_t firstArgument = 4;
        const SpirvInstruction signature = m_editor.definition(m_editor.definition(call[3])[4]);
        for (size_t i = firstArgument; i < call.size(); ++i) {
            const SpirvInstruction given = m_editor.typeOf(call[i]);
            const SpirvInstruction wanted = m_editor.definition(signature[3 + i - firstArgument]);
            if (given.opcode() == Op::OpTypePointer && wanted.opcode() == Op::OpTypePointer && given[1] != wanted[1] &&
                differOnlyInFormat(m_editor.definition(given[3]), m_editor.definition(wanted[3]))) {
                words[i] = m_editor.addValue(Op::OpUndef, wanted[1]);
                m_hasUndefinedPointers = true;
            }
        }
    }

    const SpirvModule &m_module;
    ModuleEditor m_editor;
    bool m_needsLayerExtension = false;
    bool m_hasUndefinedPointers = false;
};

} // namespace

ExcusedModule excuseHarmlessFaults(const SpirvModule &module)
{
    return Excuser(module).run();
}

} // namespace passlens
