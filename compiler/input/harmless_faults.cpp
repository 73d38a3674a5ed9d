#include "compiler/input/harmless_faults.h"

#include "compiler/input/spirv_instruction.h"

#include <algorithm>
#include <unordered_map>

namespace passlens {
namespace {

using spv::Op;

constexpr uint32_t version15 = 0x10500;

class Excuser
{
public:
    explicit Excuser(const SpirvModule &module) : m_module(module), m_instructions(splitInstructions(module.words)) {}

    ExcusedModule run()
    {
        for (const SpirvInstruction instruction : m_instructions) {
            if (const uint32_t id = instruction.resultId())
                m_definitions.try_emplace(id, instruction);
        }
        m_result.module.api = m_module.api;
        words().assign(m_module.words.begin(), m_module.words.begin() + spirvHeaderWords);
        for (size_t i = 0; i < m_instructions.size(); ++i) {
            m_place = m_module.locations[i];
            copy(m_instructions[i]);
        }
        return std::move(m_result);
    }

private:
    std::vector<uint32_t> &words() { return m_result.module.words; }

    SpirvInstruction definition(uint32_t id) const
    {
        static constexpr uint32_t nothing = 1 << spv::WordCountShift;
        const auto found = m_definitions.find(id);
        return found != m_definitions.end() ? found->second : SpirvInstruction(&nothing);
    }

    void add(std::span<const uint32_t> instruction)
    {
        words().insert(words().end(), instruction.begin(), instruction.end());
        m_result.module.locations.push_back(m_place);
    }

    void copy(SpirvInstruction instruction)
    {
        const Op opcode = instruction.opcode();
        if (opcode != Op::OpCapability && std::exchange(m_needsLayerExtension, false))
            add(makeInstruction(Op::OpExtension, {}, "SPV_EXT_shader_viewport_index_layer"));
        // glslang's debug information is faulty for arrays that a specialisation constant sizes.
        if (opcode == Op::OpExtInst && definition(instruction[3]).stringAt(2).starts_with("NonSemantic."))
            return;
        std::vector<uint32_t> mended(instruction.from(0).begin(), instruction.from(0).end());
        if (opcode == Op::OpCapability && mended.size() == 2)
            mendCapability(mended[1]);
        else if (opcode == Op::OpTypePointer && mended.size() > 2)
            mendStorageClass(mended[2]);
        else if (opcode == Op::OpVariable && mended.size() > 3)
            mendStorageClass(mended[3]);
        else if (opcode == Op::OpFunctionCall)
            mendImageArguments(instruction, mended);
        add(mended);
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

    /// Whether two types are the same, but for the formats of images.
    bool differOnlyInFormat(uint32_t first, uint32_t second) const
    {
        const SpirvInstruction a = definition(first);
        const SpirvInstruction b = definition(second);
        if (a.opcode() != b.opcode())
            return false;
        constexpr size_t formatWord = 8;
        if (a.opcode() == Op::OpTypeImage)
            return a.size() > formatWord && b.size() > formatWord &&
                   std::ranges::equal(a.from(2).first(formatWord - 2), b.from(2).first(formatWord - 2));
        // An element's type comes before its array's, so this ends.
        return a.opcode() == Op::OpTypeArray && a[3] == b[3] && definition(a[2]).from(0).data() < a.from(0).data() &&
               differOnlyInFormat(a[2], b[2]);
    }

    /// A parameter has no format, and glslang passes it an image that has one.
    void mendImageArguments(SpirvInstruction call, std::vector<uint32_t> &mended)
    {
        constexpr size_t firstArgument = 4;
        const SpirvInstruction signature = definition(definition(call[3])[4]);
        for (size_t i = firstArgument; i < call.size(); ++i) {
            const SpirvInstruction given = definition(definition(call[i]).resultTypeId());
            const SpirvInstruction wanted = definition(signature[3 + i - firstArgument]);
            if (given.opcode() != Op::OpTypePointer || wanted.opcode() != Op::OpTypePointer || given[1] == wanted[1] ||
                !differOnlyInFormat(given[3], wanted[3]))
                continue;
            mended[i] = words()[spirvBoundWord]++;
            add({{3 << spv::WordCountShift | uint32_t(Op::OpUndef), wanted[1], mended[i]}});
            m_result.hasUndefinedPointers = true;
        }
    }

    const SpirvModule &m_module;
    const std::vector<SpirvInstruction> m_instructions;
    std::unordered_map<uint32_t, SpirvInstruction> m_definitions;
    ExcusedModule m_result;
    SourceLocation m_place;
    bool m_needsLayerExtension = false;
};

} // namespace

ExcusedModule excuseHarmlessFaults(const SpirvModule &module)
{
    return Excuser(module).run();
}

} // namespace passlens
