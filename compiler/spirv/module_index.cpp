#include "compiler/spirv/module_index.h"

#include "compiler/input/input.h"

namespace passlens::spirv {
namespace {

/// Each is translated, or is a hint or a promise that correct code may ignore.
bool isSupported(spv::Decoration kind)
{
    using enum spv::Decoration;
    switch (kind) {
    case RelaxedPrecision:
    case SpecId:
    case Block:
    case BufferBlock:
    case RowMajor:
    case ColMajor:
    case ArrayStride:
    case MatrixStride:
    case BuiltIn:
    case NoPerspective:
    case Flat:
    case Centroid:
    case Sample:
    case Patch:
    case Stream:
    case NonUniform:
    case Alignment:
    case MaxByteOffset:
    case Invariant:
    case Restrict:
    case Aliased:
    case AliasedPointer:
    case RestrictPointer:
    case Volatile:
    case Coherent:
    case NonWritable:
    case NonReadable:
    case Uniform:
    case UniformId:
    case Location:
    case Component:
    case Index:
    case Binding:
    case DescriptorSet:
    case Offset:
    case NoContraction:
    case InputAttachmentIndex:
    case NoSignedWrap:
    case NoUnsignedWrap:
    case CounterBuffer:
    case UserSemantic:
    case UserTypeGOOGLE: return true;
    default: return false;
    }
}

} // namespace

ModuleIndex::ModuleIndex(const SpirvModule &module)
    : m_module(module), m_instructions(splitInstructions(module.words)), m_indexOfId(module.words[spirvBoundWord]),
      m_annotationsAt(m_instructions.size()), m_opcodes(spv::OpCodeMask + 1)
{
    for (uint32_t i = 0; i < size(); ++i) {
        if (const SpirvId id = at(i).resultId(); id != 0 && id < m_indexOfId.size())
            m_indexOfId[id] = i;
        m_opcodes[size_t(at(i).opcode())] = true;
    }
    for (; at(m_firstFunction).opcode() != Op::OpFunction; ++m_firstFunction)
        annotate(m_firstFunction);
    for (const Annotations &annotations : m_annotations) {
        for (const Decoration &decoration : annotations.decorations) {
            m_decorationKinds.insert(decoration.kind);
            if (decoration.kind == spv::Decoration::BuiltIn)
                m_builtIns.insert(spv::BuiltIn(decoration.value));
        }
    }
}

ModuleIndex::Annotations &ModuleIndex::annotationsOf(SpirvId id)
{
    uint32_t &slot = m_annotationsAt[indexOf(id)];
    if (slot == 0) {
        slot = uint32_t(m_annotations.size());
        m_annotations.emplace_back();
    }
    return m_annotations[slot];
}

void ModuleIndex::annotate(uint32_t index)
{
    const SpirvInstruction instruction = at(index);
    const SpirvId target = instruction[1];
    switch (instruction.opcode()) {
    case Op::OpCapability: m_capabilities.insert(spv::Capability(instruction[1])); break;
    case Op::OpName: annotationsOf(target).name = instruction.stringAt(2); break;
    case Op::OpMemberName: annotationsOf(target).memberNames.push_back(instruction); break;
    case Op::OpDecorate:
    case Op::OpDecorateId:
        annotationsOf(target).decorations.push_back(
            {spv::Decoration(instruction[2]), instruction[3], Decoration::whole, index});
        break;
    case Op::OpMemberDecorate:
        annotationsOf(target).decorations.push_back(
            {spv::Decoration(instruction[3]), instruction[4], instruction[2], index});
        break;
    case Op::OpGroupDecorate:
    case Op::OpGroupMemberDecorate: {
        const bool ofMembers = instruction.opcode() == Op::OpGroupMemberDecorate;
        const std::vector<Decoration> group = annotationsOf(target).decorations;
        for (uint32_t word = 2; word < instruction.size(); word += ofMembers ? 2 : 1) {
            for (Decoration decoration : group) {
                decoration.member = ofMembers ? instruction[word + 1] : Decoration::whole;
                annotationsOf(instruction[word]).decorations.push_back(decoration);
            }
        }
        break;
    }
    default: break;
    }
}

SpirvId ModuleIndex::withoutArrays(SpirvId type) const
{
    while (isArray(definition(type)))
        type = definition(type)[2];
    return type;
}

uint32_t ModuleIndex::indexOf(const EntryPoint &entryPoint) const
{
    for (uint32_t i = 0; i < m_firstFunction; ++i) {
        if (at(i).opcode() == Op::OpEntryPoint && at(i)[2] == entryPoint.function &&
            at(i).stringAt(3) == entryPoint.name)
            return i;
    }
    return 0;
}

std::span<const SpirvId> ModuleIndex::interfaceOf(const EntryPoint &entryPoint) const
{
    const size_t wordsInName = entryPoint.name.size() / sizeof(uint32_t) + 1;
    return at(indexOf(entryPoint)).from(3 + wordsInName);
}

std::string_view ModuleIndex::nameOf(SpirvId id, std::string_view fallback) const
{
    const uint32_t index = indexOf(id);
    std::string_view name = m_annotations[m_annotationsAt[index]].name;
    // The disassembler makes names of digits and underscores for what has none.
    if (name.empty() && !m_module.resultNames.empty() &&
        m_module.resultNames[index].find_first_not_of("0123456789_") != std::string::npos)
        name = m_module.resultNames[index];
    name = name.substr(0, name.find('('));
    return name.empty() ? fallback : name;
}

std::vector<std::string> ModuleIndex::memberNames(SpirvId structure) const
{
    std::vector<std::string> names(definition(structure).from(2).size());
    for (const SpirvInstruction instruction : m_annotations[m_annotationsAt[indexOf(structure)]].memberNames) {
        if (instruction[2] < names.size())
            names[instruction[2]] = instruction.stringAt(3);
    }
    for (size_t i = 0; i < names.size(); ++i) {
        if (names[i].empty())
            names[i] = "member" + std::to_string(i);
    }
    return names;
}

std::span<const Decoration> ModuleIndex::decorationsOf(SpirvId id) const
{
    return m_annotations[m_annotationsAt[indexOf(id)]].decorations;
}

const Decoration *ModuleIndex::find(SpirvId id, spv::Decoration kind) const
{
    for (const Decoration &decoration : decorationsOf(id)) {
        if (decoration.kind == kind && decoration.member == Decoration::whole)
            return &decoration;
    }
    return nullptr;
}

std::optional<spv::BuiltIn> ModuleIndex::builtInOf(SpirvId id) const
{
    const Decoration *decoration = find(id, spv::Decoration::BuiltIn);
    return decoration ? std::optional(spv::BuiltIn(decoration->value)) : std::nullopt;
}

void ModuleIndex::checkDecorations(SpirvId id)
{
    for (const Decoration &decoration : decorationsOf(id)) {
        const spv::Decoration kind = decoration.kind;
        if (kind == spv::Decoration::Stream && decoration.value != 0)
            refuse({streamRefusal, decoration.value});
        if (isSupported(kind))
            continue;
        const bool isFeedback = kind == spv::Decoration::XfbBuffer || kind == spv::Decoration::XfbStride;
        refuseByName(isFeedback ? transformFeedbackRefusal
                                : TR_NOOP("SpirvToIr", "the decoration {0} is not supported"),
                     decoration.index, at(decoration.index).opcode() == Op::OpMemberDecorate ? 3 : 2);
    }
}

void ModuleIndex::refuse(Message why)
{
    if (!m_refusal)
        m_refusal = Diagnostic(m_module.locations[m_current], std::move(why));
}

void ModuleIndex::refuseByName(Text pattern, uint32_t index, size_t word)
{
    if (m_refusal)
        return;
    const std::vector<std::string> words = spellInstruction(m_module, index);
    refuse({pattern, words[word < words.size() ? word : 0]});
}

} // namespace passlens::spirv
