#include "compiler/spirv/variables.h"

#include "compiler/spirv/size_limits.h"

#include <algorithm>

namespace passlens::spirv {
namespace {

using spv::BuiltIn;

std::optional<Opcode> findSystemValue(BuiltIn builtIn)
{
    switch (builtIn) {
    case BuiltIn::VertexIndex: return Opcode::LoadVertexId;
    case BuiltIn::InstanceIndex: return Opcode::LoadInstanceIndex;
    case BuiltIn::BaseInstance: return Opcode::LoadBaseInstance;
    case BuiltIn::FragCoord: return Opcode::LoadFragCoord;
    case BuiltIn::FrontFacing: return Opcode::LoadFrontFace;
    case BuiltIn::SampleId: return Opcode::LoadSampleId;
    case BuiltIn::SamplePosition: return Opcode::LoadSamplePos;
    case BuiltIn::SampleMask: return Opcode::LoadSampleMaskIn;
    case BuiltIn::HelperInvocation: return Opcode::LoadHelperInvocation;
    case BuiltIn::LocalInvocationId: return Opcode::LoadLocalInvocationId;
    case BuiltIn::LocalInvocationIndex: return Opcode::LoadLocalInvocationIndex;
    case BuiltIn::GlobalInvocationId: return Opcode::LoadGlobalInvocationId;
    case BuiltIn::WorkgroupId: return Opcode::LoadWorkgroupId;
    case BuiltIn::NumWorkgroups: return Opcode::LoadNumWorkgroups;
    default: return std::nullopt;
    }
}

Slot findSlot(BuiltIn builtIn, Mode mode)
{
    switch (builtIn) {
    case BuiltIn::Position: return SlotPosition;
    case BuiltIn::PointSize: return SlotPointSize;
    case BuiltIn::ClipDistance: return SlotClipDistance0;
    case BuiltIn::CullDistance: return SlotCullDistance0;
    case BuiltIn::Layer: return SlotLayer;
    case BuiltIn::ViewportIndex: return SlotViewport;
    case BuiltIn::PrimitiveId: return SlotPrimitiveId;
    case BuiltIn::PointCoord: return SlotPointCoord;
    case BuiltIn::FragDepth: return SlotFragDepth;
    case BuiltIn::SampleMask: return mode == Mode::ShaderOut ? SlotSampleMask : NoSlot;
    default: return NoSlot;
    }
}

uint32_t accessOf(spv::Decoration kind)
{
    switch (kind) {
    case spv::Decoration::Coherent: return AccessCoherent;
    case spv::Decoration::Volatile: return AccessVolatile;
    case spv::Decoration::Restrict: return AccessRestrict;
    case spv::Decoration::NonWritable: return AccessReadOnly;
    case spv::Decoration::NonReadable: return AccessWriteOnly;
    default: return 0;
    }
}

/// A block is as cautious as any of its members, and promises only what all of them do.
uint32_t accessOfMembers(std::span<const Decoration> decorations, size_t memberCount)
{
    std::vector<uint32_t> members(memberCount);
    for (const Decoration &decoration : decorations) {
        if (decoration.member < memberCount)
            members[decoration.member] |= accessOf(decoration.kind);
    }
    uint32_t ofAny = 0;
    uint32_t ofAll = ~uint32_t(0);
    for (const uint32_t access : members) {
        ofAny |= access;
        ofAll &= access;
    }
    return ofAny & (ofAll | AccessCoherent | AccessVolatile);
}

/// The arrays of one type around another.
const Type *withElement(TypeTable &table, const Type *arrays, const Type *element)
{
    return arrays->isArray() ? table.array(withElement(table, arrays->element, element), arrays->length) : element;
}

} // namespace

Variables::Variables(ModuleIndex &module, Types &types, Shader &shader)
    : m_module(module), m_types(types), m_shader(shader), m_variableAt(module.size())
{}

void Variables::declareInterface(std::span<const SpirvId> ids)
{
    for (const SpirvId id : ids) {
        const auto storage = spv::StorageClass(m_module.definition(id)[3]);
        const bool isBuiltIn = m_module.find(id, spv::Decoration::BuiltIn) != nullptr;
        // A built-in input links to nothing, and one that is unsupported is best refused where it is read.
        if (storage == spv::StorageClass::Output || (storage == spv::StorageClass::Input && !isBuiltIn)) {
            m_module.setCurrent(m_module.indexOf(id));
            declare(id);
        }
    }
}

const Variable *Variables::declare(SpirvId id, const Function *owner)
{
    const uint32_t index = m_module.indexOf(id);
    if (m_variableAt[index])
        return m_variableAt[index];

    const SpirvInstruction instruction = m_module.at(index);
    const SpirvId inner = m_types.withoutArrays(m_module.definition(instruction[1])[3]);
    Variable variable;
    variable.mode = m_types.modeOf(instruction[1]);
    variable.function = owner ? owner->id() : 0;
    variable.origin = m_module.originAt(index);
    // A block without an instance name goes by the name of its type.
    const bool isStruct = m_module.definition(inner).opcode() == Op::OpTypeStruct;
    const std::string_view modeName = modeNames[size_t(variable.mode)];
    variable.name = m_module.nameOf(id, isStruct && !owner ? m_module.nameOf(inner, modeName) : modeName);

    const std::optional<Opcode> systemValue = systemValueOf(id);
    if (!systemValue && (variable.mode == Mode::ShaderIn || variable.mode == Mode::ShaderOut))
        describeVarying(id, variable);
    else
        variable.type = m_types.pointee(instruction[1]);
    m_module.checkDecorations(id);

    constexpr Modes resources = modesOf(Mode::Uniform, Mode::Image, Mode::Ubo, Mode::Ssbo, Mode::PushConst);
    if (modesOf(variable.mode) & resources)
        describeResource(id, variable);
    else if (variable.type->withoutArrays()->isOpaque())
        m_module.refuse(TR_NOOP("SpirvToIr", "a texture, sampler or image in a local variable is not supported; "
                                             "spirv-opt --legalize-hlsl removes them"));
    else
        m_types.checkSize(variable.type);
    if (variable.mode == Mode::Shared && (instruction[4] != 0 || m_module.find(inner, spv::Decoration::Block)))
        m_module.refuse(TR_NOOP("SpirvToIr", "shared memory with an initialiser or a block layout is not supported"));

    m_variableAt[index] = systemValue ? addSystemValue(variable, *systemValue) : m_shader.addVariable(variable);
    if (instruction[4] != 0 && !owner)
        m_initialisers.push_back({m_variableAt[index], instruction[4]});
    return m_variableAt[index];
}

std::optional<Opcode> Variables::systemValueOf(SpirvId id) const
{
    const Decoration *builtIn = m_module.find(id, spv::Decoration::BuiltIn);
    if (!builtIn || spv::StorageClass(m_module.definition(id)[3]) != spv::StorageClass::Input)
        return std::nullopt;
    return findSystemValue(BuiltIn(builtIn->value));
}

const Variable *Variables::addSystemValue(Variable variable, Opcode intrinsic)
{
    if (variable.name == modeNames[size_t(variable.mode)])
        variable.name = infoOf(intrinsic).name.substr(std::string_view("load_").size());
    Variable array = variable;
    variable.mode = Mode::SystemValue;
    variable.systemValue = intrinsic;
    variable.type = variable.type->withoutArrays();
    const Variable *value = m_shader.addVariable(variable);
    if (!array.type->isArray())
        return value;
    // gl_SampleMaskIn is an array, but the hardware's one word covers every sample.
    array.mode = Mode::ShaderTemp;
    m_initialisers.push_back({m_shader.addVariable(array), 0, value});
    return m_initialisers.back().variable;
}

void Variables::describeResource(SpirvId id, Variable &variable)
{
    for (const Decoration &decoration : m_module.decorationsOf(id)) {
        if (decoration.kind == spv::Decoration::DescriptorSet)
            variable.set = decoration.value;
        else if (decoration.kind == spv::Decoration::Binding)
            variable.binding = decoration.value;
        variable.access |= accessOf(decoration.kind);
    }
    if (variable.mode == Mode::Ssbo) {
        const SpirvId block = m_types.withoutArrays(m_module.typeOf(id)[3]);
        variable.access |= accessOfMembers(m_module.decorationsOf(block), variable.type->withoutArrays()->length);
    }

    uint64_t descriptors = 1;
    for (const Type *type = variable.type; type->isArray(); type = type->element)
        descriptors = std::min(descriptors * type->length, maxDescriptorsInArray + 1);
    if (descriptors == 0) {
        m_module.refuse({TR_NOOP("SpirvToIr", "'{0}' is an array of descriptors without a size "
                                              "(RuntimeDescriptorArray), which is not supported"),
                         variable.name});
    } else if (descriptors > maxDescriptorsInArray) {
        m_module.refuse({TR_NOOP("SpirvToIr", "'{0}' has more descriptors than the limit of {1}"), variable.name,
                         maxDescriptorsInArray});
    }
}

Varying Variables::readVarying(std::span<const Decoration> decorations, Varying varying, Mode mode)
{
    bool isSecondColour = false;
    for (const Decoration &decoration : decorations) {
        switch (decoration.kind) {
        case spv::Decoration::Location:
            varying.location = decoration.value < SlotPosition ? decoration.value : uint32_t(NoSlot);
            break;
        case spv::Decoration::Component: varying.component = decoration.value; break;
        case spv::Decoration::Index: isSecondColour = decoration.value != 0; break;
        case spv::Decoration::Flat: varying.interpolation = Interpolation::Flat; break;
        case spv::Decoration::NoPerspective: varying.interpolation = Interpolation::NoPerspective; break;
        case spv::Decoration::Centroid: varying.sampling = Sampling::Centroid; break;
        case spv::Decoration::Sample: varying.sampling = Sampling::Sample; break;
        case spv::Decoration::BuiltIn:
            varying.location = findSlot(BuiltIn(decoration.value), mode);
            if (varying.location == NoSlot) {
                m_module.refuseByName(TR_NOOP("SpirvToIr", "the built-in {0} is not supported"), decoration.index,
                                      m_module.at(decoration.index).size() - 1);
            }
            break;
        default: break;
        }
    }
    if (mode == Mode::ShaderIn && varying.location >= SlotLayer && varying.location <= SlotPrimitiveId)
        varying.interpolation = Interpolation::Flat;
    if (isSecondColour && varying.location != 0)
        m_module.refuse(TR_NOOP("SpirvToIr", "only location 0 can have a second colour (Index 1)"));
    else if (isSecondColour)
        varying.location = SlotDualSource;
    return varying;
}

void Variables::checkLocation(std::string_view name, Varying varying, uint64_t slots)
{
    if (varying.location < SlotPosition ? varying.location + slots > SlotPosition : varying.location == NoSlot) {
        m_module.refuse(
            {TR_NOOP("SpirvToIr", "'{0}' does not lie within locations 0 to {1}"), name, uint32_t(SlotPosition) - 1});
    } else if (const uint64_t limit = isCompactSlot(varying.location) ? 8 : 1;
               varying.location >= SlotPosition && slots > limit) {
        m_module.refuse({TR_NOOP("SpirvToIr", "'{0}' has more elements than the limit of {1}"), name, limit});
    }
}

void Variables::describeVarying(SpirvId id, Variable &variable)
{
    const SpirvId typeId = m_module.typeOf(id)[3];
    variable.varying = readVarying(m_module.decorationsOf(id), {}, variable.mode);
    const SpirvId inner = m_types.withoutArrays(typeId);
    const std::span<const Decoration> decorations = m_module.decorationsOf(inner);
    // An array of blocks whose members say nothing of their own lies as an array of structs does.
    const auto placesMembers = [&](const Decoration &decoration) {
        return decoration.member != Decoration::whole || (decoration.kind == spv::Decoration::Block && inner == typeId);
    };
    if (std::none_of(decorations.begin(), decorations.end(), placesMembers)) {
        variable.type = m_types.plain(typeId);
        checkLocation(variable.name, variable.varying, variable.type->leafCount());
        return;
    }
    variable.type = translateBlock(typeId, variable);
    variable.varying = {};
}

const Type *Variables::translateBlock(SpirvId typeId, const Variable &variable)
{
    const SpirvId block = m_types.withoutArrays(typeId);
    m_module.checkDecorations(block);
    std::vector<Member> members = m_types.plainMembers(block);
    std::vector<std::vector<Decoration>> decorations(members.size());
    for (const Decoration &decoration : m_module.decorationsOf(block)) {
        if (decoration.member < members.size())
            decorations[decoration.member].push_back(decoration);
    }
    Varying next = variable.varying;
    for (size_t i = 0; i < members.size(); ++i) {
        members[i].varying = readVarying(decorations[i], next, variable.mode);
        const uint64_t slots = members[i].type->leafCount();
        checkLocation(members[i].name, members[i].varying, slots);
        const uint64_t end = members[i].varying.location + slots;
        next.location = end < SlotPosition ? uint32_t(end) : uint32_t(NoSlot);
    }
    const Type *type = m_shader.types().structure(m_module.nameOf(block, "Block"), std::move(members));
    if (block == typeId)
        return type;
    const Type *array = withElement(m_shader.types(), m_types.plain(typeId), type);
    if (!type->members.empty())
        checkLocation(variable.name, type->members[0].varying, array->leafCount());
    return array;
}

} // namespace passlens::spirv
