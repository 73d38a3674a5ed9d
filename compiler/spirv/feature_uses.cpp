#include "compiler/spirv/feature_uses.h"

#include "compiler/spirv/feature_rules.h"

#include <algorithm>

namespace passlens::spirv {
namespace {

using spv::StorageClass;

bool isAccessChain(Op opcode)
{
    return opcode == Op::OpAccessChain || opcode == Op::OpInBoundsAccessChain;
}

bool isVarying(StorageClass storage)
{
    return storage == StorageClass::Input || storage == StorageClass::Output;
}

/// The operands that are ids, as far as the first literal, which could be mistaken for one.
std::span<const SpirvId> idOperands(SpirvInstruction instruction)
{
    const uint32_t first = 1 + uint32_t(instruction.resultTypeId() != 0) + uint32_t(instruction.resultId() != 0);
    const std::span<const SpirvId> all = instruction.from(first);
    const auto leading = [&](size_t count) { return all.first(std::min(count, all.size())); };
    switch (instruction.opcode()) {
    case Op::OpFunction:
    case Op::OpLine:
    case Op::OpLoopMerge:
    case Op::OpSelectionMerge: return {};
    case Op::OpVariable: return instruction.from(4);
    case Op::OpExtInst: return instruction.from(5);
    case Op::OpLoad:
    case Op::OpArrayLength:
    case Op::OpCompositeExtract:
    case Op::OpBranchConditional:
    case Op::OpSwitch: return leading(1);
    case Op::OpStore:
    case Op::OpCopyMemory:
    case Op::OpCompositeInsert:
    case Op::OpVectorShuffle: return leading(2);
    default: break;
    }
    if (instruction.opcode() >= Op::OpGroupNonUniformElect && instruction.opcode() <= Op::OpGroupNonUniformQuadSwap)
        return leading(1);
    const uint32_t mask = imageOperandsWord(instruction.opcode());
    return mask != 0 ? leading(mask - first) : all;
}

/// A use without a line comes after all that have one.
auto orderOf(const FeatureUse &use)
{
    return std::tuple(use.location.line == 0, use.location.file, use.location.line, use.instruction);
}

class Finder
{
public:
    Finder(const ModuleIndex &module, const EntryPoint &entryPoint)
        : m_module(module), m_entryPoint(entryPoint), m_entryInstruction(module.indexOf(entryPoint)),
          m_needs(module.firstFunction()), m_seen(module.size())
    {}

    std::vector<FeatureUse> run()
    {
        for (uint32_t i = 0; i < m_module.firstFunction(); ++i)
            readGlobal(i);
        visitEntryPoint();
        reach(m_entryPoint.function);
        // The list grows as calls are found.
        for (size_t next = 0; next != m_functions.size();) {
            for (uint32_t i = m_functions[next++]; m_module.at(i).opcode() != Op::OpFunctionEnd; ++i)
                visit(i);
        }
        for (const uint32_t access : m_imageAccesses)
            visitImageAccess(access);

        std::ranges::sort(m_uses, {}, orderOf);
        for (FeatureUse &use : m_uses) {
            if (use.location.line == 0)
                use.location = m_module.originAt(m_entryInstruction).source;
        }
        return std::move(m_uses);
    }

private:
    void note(std::string_view needs, uint32_t at, std::string_view name = {})
    {
        // A module that does not declare an extension has a version of SPIR-V that includes it.
        if (needs.empty() || (needs.starts_with("SPV_") && !m_extensions.contains(needs)))
            return;
        const FeatureUse use{needs, at, m_module.originAt(at).source, name};
        const auto known = std::ranges::find(m_uses, needs, &FeatureUse::needs);
        if (known == m_uses.end())
            m_uses.push_back(use);
        else if (orderOf(use) < orderOf(*known))
            *known = use;
    }

    /// What a type or a constant needs is needed only where it is used.
    void noteGlobal(SpirvId id, uint32_t at, std::string_view name = {})
    {
        if (const uint32_t index = m_module.indexOf(id); index < m_needs.size()) {
            for (const std::string_view needs : m_needs[index])
                note(needs, at, name);
        }
    }

    void inherit(uint32_t index, std::span<const SpirvId> parts)
    {
        for (const SpirvId part : parts) {
            if (m_module.indexOf(part) >= index)
                continue; // A pointer that is declared ahead.
            for (const std::string_view needs : m_needs[m_module.indexOf(part)]) {
                if (std::ranges::count(m_needs[index], needs) == 0)
                    m_needs[index].push_back(needs);
            }
        }
    }

    void readGlobal(uint32_t index)
    {
        const SpirvInstruction instruction = m_module.at(index);
        switch (instruction.opcode()) {
        case Op::OpExtension: m_extensions.insert(instruction.stringAt(1)); break;
        case Op::OpMemoryModel:
            if (spv::MemoryModel(instruction[2]) == spv::MemoryModel::Vulkan)
                note("VulkanMemoryModel", index);
            break;
        case Op::OpDecorateString:
        case Op::OpMemberDecorateString:
            note(needOfDecoration(spv::Decoration(instruction[instruction.opcode() == Op::OpDecorateString ? 2 : 3])),
                 index);
            break;
        case Op::OpExtInst: note(needOfOpcode(m_module, instruction), index); break;
        case Op::OpTypeInt:
        case Op::OpTypeFloat:
        case Op::OpTypeImage: m_needs[index] = needsOfType(instruction); break;
        case Op::OpTypeVector:
        case Op::OpTypeMatrix:
        case Op::OpTypeSampledImage:
        case Op::OpTypeArray:
        case Op::OpTypeRuntimeArray: inherit(index, {{instruction[2]}}); break;
        case Op::OpTypeStruct: inherit(index, instruction.from(2)); break;
        case Op::OpSpecConstantComposite: inherit(index, instruction.from(1)); break;
        case Op::OpSpecConstantOp: {
            const auto operation = Op(instruction[3]);
            const bool hasLiterals = operation >= Op::OpVectorShuffle && operation <= Op::OpCompositeInsert;
            inherit(index, {{instruction[1], instruction[4]}});
            inherit(index, instruction.from(hasLiterals ? instruction.size() : 5));
            break;
        }
        default: inherit(index, {{instruction.resultTypeId()}}); break;
        }
    }

    /// Inputs and outputs stay even if they are not used, apart from the built-in ones, which come unasked.
    void visitEntryPoint()
    {
        note(needOfStage(m_entryPoint.stage), m_entryInstruction);
        for (const SpirvId id : m_module.interfaceOf(m_entryPoint)) {
            if (isVarying(StorageClass(m_module.definition(id)[3])))
                visitVariable(m_module.indexOf(id));
        }
    }

    void reach(SpirvId function)
    {
        if (isNew(m_module.indexOf(function)))
            m_functions.push_back(m_module.indexOf(function));
    }

    bool isNew(uint32_t index)
    {
        const bool seen = m_seen[index];
        m_seen[index] = true;
        return !seen;
    }

    void noteDecorations(SpirvId id, uint32_t at, std::string_view name = {})
    {
        for (const Decoration &decoration : m_module.decorationsOf(id))
            note(needOfDecoration(decoration.kind), at, name);
    }

    void visitVariable(uint32_t index)
    {
        if (!isNew(index))
            return;
        const SpirvInstruction variable = m_module.at(index);
        const auto storage = StorageClass(variable[3]);
        const SpirvInstruction type = m_module.definition(m_module.definition(variable[1])[3]);
        const SpirvInstruction element = m_module.definition(m_module.withoutArrays(type[1]));
        const std::string_view name = m_module.nameOf(variable[2], m_module.nameOf(element[1]));
        // A struct in memory may have members that nothing touches.
        if (isVarying(storage) || element.opcode() != Op::OpTypeStruct)
            noteGlobal(type[1], index, name);
        noteDecorations(variable[2], index, name);
        if (isVarying(storage))
            noteDecorations(element[1], index, name);
        if (type.opcode() == Op::OpTypeRuntimeArray)
            note("RuntimeDescriptorArray", index, name);
        if (storage == StorageClass::AtomicCounter)
            note("AtomicStorage", index, name);
        if (storage == StorageClass::StorageBuffer)
            note("SPV_KHR_storage_buffer_storage_class", index, name);
    }

    void visitOperand(SpirvId id, uint32_t at)
    {
        const uint32_t index = m_module.indexOf(id);
        if (index >= m_module.firstFunction())
            return;
        if (m_module.at(index).opcode() != Op::OpVariable)
            return noteGlobal(id, at);
        visitVariable(index);
        if (const std::optional<spv::BuiltIn> builtIn = m_module.builtInOf(id))
            note(needOfBuiltIn(m_module, *builtIn, m_entryPoint.stage), at, m_module.nameOf(id));
    }

    /// gl_PerVertex declares every built-in that could be in it, so only the member that is chosen counts.
    void visitMemberOfVarying(SpirvInstruction chain, uint32_t at)
    {
        const SpirvInstruction pointer = m_module.typeOf(chain[3]);
        if (!isVarying(StorageClass(pointer[2])))
            return;
        SpirvInstruction type = m_module.definition(pointer[3]);
        size_t word = 4;
        for (; isArray(type); ++word)
            type = m_module.definition(type[2]);
        if (type.opcode() != Op::OpTypeStruct || word >= chain.size())
            return;
        const uint32_t member = m_module.definition(chain[word])[3];
        for (const Decoration &decoration : m_module.decorationsOf(type[1])) {
            if (decoration.kind == spv::Decoration::BuiltIn && decoration.member == member)
                note(needOfBuiltIn(m_module, spv::BuiltIn(decoration.value), m_entryPoint.stage), at);
        }
    }

    void visitCall(SpirvInstruction call)
    {
        reach(call[3]);
        uint32_t parameter = m_module.indexOf(call[3]);
        for (const SpirvId argument : call.from(4)) {
            while (m_module.at(++parameter).opcode() != Op::OpFunctionParameter) {
            }
            m_arguments[m_module.at(parameter)[2]].push_back(argument);
        }
    }

    void visitImageOperands(SpirvInstruction instruction, uint32_t at)
    {
        using enum spv::ImageOperandsMask;
        const Op opcode = instruction.opcode();
        const uint32_t mask = instruction[imageOperandsWord(opcode)];
        if (hasAny(mask, Offset | ConstOffsets))
            note("ImageGatherExtended", at);
        if (hasAny(mask, MinLod))
            note("MinLod", at);
        if (opcode == Op::OpImageWrite || opcode == Op::OpImageRead || opcode == Op::OpImageSparseRead)
            m_imageAccesses.push_back(at);
    }

    void visit(uint32_t at)
    {
        const SpirvInstruction instruction = m_module.at(at);
        const Op opcode = instruction.opcode();
        const std::string_view ofOpcode = needOfOpcode(m_module, instruction);
        note(ofOpcode, at);
        // Debug information names variables without using them.
        if (ofOpcode == "SPV_KHR_non_semantic_info")
            return;
        noteGlobal(instruction.resultTypeId(), at);
        noteDecorations(instruction.resultId(), at);
        note(needOfPointers(m_module, instruction), at);
        for (const SpirvId operand : idOperands(instruction))
            visitOperand(operand, at);

        if (isAccessChain(opcode)) {
            visitMemberOfVarying(instruction, at);
            note(needOfIndexing(m_module, instruction), at);
        } else if (opcode == Op::OpCopyMemory) {
            noteGlobal(m_module.typeOf(instruction[1])[3], at);
        } else if (opcode == Op::OpFunctionCall) {
            visitCall(instruction);
        } else if (imageOperandsWord(opcode) != 0) {
            visitImageOperands(instruction, at);
        }
    }

    /// A parameter's type has no format even if every image that is passed has one, so the variables decide.
    bool mayLackFormat(SpirvId image)
    {
        std::set<SpirvId> seen;
        for (std::vector<SpirvId> pending{image}; !pending.empty();) {
            const SpirvId id = pending.back();
            pending.pop_back();
            if (m_imagesWithFormats.contains(id) || !seen.insert(id).second)
                continue;
            const SpirvInstruction source = m_module.definition(id);
            if (const auto passed = m_arguments.find(id); passed != m_arguments.end()) {
                pending.insert(pending.end(), passed->second.begin(), passed->second.end());
            } else if (source.opcode() == Op::OpLoad || source.opcode() == Op::OpCopyObject ||
                       isAccessChain(source.opcode())) {
                pending.push_back(source[3]);
            } else {
                SpirvInstruction type = m_module.typeOf(id);
                type = m_module.definition(m_module.withoutArrays(type[type.opcode() == Op::OpTypePointer ? 3 : 1]));
                if (type.opcode() == Op::OpTypeImage && spv::Dim(type[3]) != spv::Dim::SubpassData &&
                    spv::ImageFormat(type[8]) == spv::ImageFormat::Unknown)
                    return true;
            }
        }
        m_imagesWithFormats.merge(seen);
        return false;
    }

    void visitImageAccess(uint32_t at)
    {
        const SpirvInstruction access = m_module.at(at);
        const bool writes = access.opcode() == Op::OpImageWrite;
        if (mayLackFormat(access[writes ? 1 : 3]))
            note(writes ? "StorageImageWriteWithoutFormat" : "StorageImageReadWithoutFormat", at);
    }

    const ModuleIndex &m_module;
    const EntryPoint &m_entryPoint;
    uint32_t m_entryInstruction;
    std::set<std::string_view> m_extensions;
    std::vector<Needs> m_needs;                          ///< Of each type and constant, by its instruction.
    std::vector<bool> m_seen;                            ///< Functions and variables, by their instruction.
    std::vector<uint32_t> m_functions;                   ///< The first instruction of each that is reached.
    std::map<SpirvId, std::vector<SpirvId>> m_arguments; ///< What is passed for each parameter.
    std::vector<uint32_t> m_imageAccesses;               ///< They wait until all calls are known.
    std::set<SpirvId> m_imagesWithFormats;
    std::vector<FeatureUse> m_uses;
};

} // namespace

std::vector<FeatureUse> findFeatureUses(const ModuleIndex &module, const EntryPoint &entryPoint)
{
    return Finder(module, entryPoint).run();
}

} // namespace passlens::spirv
