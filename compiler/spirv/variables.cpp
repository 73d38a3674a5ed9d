#include "compiler/spirv/variables.h"

#include "compiler/ir/deref.h"
#include "compiler/ir/layout.h"
#include "compiler/ir/size_limits.h"

#include <algorithm>
#include <numeric>

namespace passlens::spirv {
namespace {

using spv::BuiltIn;

std::optional<Opcode> findSystemValue(BuiltIn builtIn, Stage stage)
{
    switch (builtIn) {
    case BuiltIn::VertexId:
    case BuiltIn::VertexIndex: return Opcode::LoadVertexId;
    case BuiltIn::InstanceIndex: return Opcode::LoadInstanceIndex;
    case BuiltIn::BaseInstance: return Opcode::LoadBaseInstance;
    case BuiltIn::InstanceId: return Opcode::LoadInstanceId;
    case BuiltIn::BaseVertex: return Opcode::LoadBaseVertex;
    case BuiltIn::DrawIndex: return Opcode::LoadDrawId;
    case BuiltIn::ViewIndex: return Opcode::LoadViewIndex;
    case BuiltIn::InvocationId: return Opcode::LoadInvocationId;
    case BuiltIn::PatchVertices: return Opcode::LoadPatchVerticesIn;
    case BuiltIn::TessCoord: return Opcode::LoadTessCoord;
    case BuiltIn::PrimitiveId: return stage == Stage::Fragment ? std::nullopt : std::optional(Opcode::LoadPrimitiveId);
    case BuiltIn::FragCoord: return Opcode::LoadFragCoord;
    case BuiltIn::FrontFacing: return Opcode::LoadFrontFace;
    case BuiltIn::SampleId: return Opcode::LoadSampleId;
    case BuiltIn::SamplePosition: return Opcode::LoadSamplePos;
    case BuiltIn::SampleMask: return Opcode::LoadSampleMaskIn;
    case BuiltIn::LocalInvocationId: return Opcode::LoadLocalInvocationId;
    case BuiltIn::LocalInvocationIndex: return Opcode::LoadLocalInvocationIndex;
    case BuiltIn::GlobalInvocationId: return Opcode::LoadGlobalInvocationId;
    case BuiltIn::WorkgroupId: return Opcode::LoadWorkgroupId;
    case BuiltIn::NumWorkgroups: return Opcode::LoadNumWorkgroups;
    default: return std::nullopt;
    }
}

uint32_t accessFlagOf(spv::Decoration kind)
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

/// A block promises only what all of its members do.
uint32_t promisesOfMembers(std::span<const Decoration> decorations, size_t memberCount)
{
    std::vector<uint32_t> members(memberCount);
    for (const Decoration &decoration : decorations) {
        if (decoration.member < memberCount)
            members[decoration.member] |= accessFlagOf(decoration.kind);
    }
    return members.empty() ? 0 : std::reduce(members.begin(), members.end(), ~uint32_t(0), std::bit_and());
}

/// A block is as cautious as any member at any depth.
uint32_t cautionOfMembers(const ModuleIndex &module, SpirvId block)
{
    uint32_t access = 0;
    std::set<SpirvId> seen;
    for (std::vector<SpirvId> pending{block}; !pending.empty();) {
        const SpirvId id = module.withoutArrays(pending.back());
        pending.pop_back();
        const SpirvInstruction type = module.definition(id);
        if (type.opcode() != Op::OpTypeStruct || !seen.insert(id).second)
            continue;
        for (const Decoration &decoration : module.decorationsOf(id))
            access |= accessFlagOf(decoration.kind);
        std::ranges::copy(type.from(2), std::back_inserter(pending));
    }
    return access & (AccessCoherent | AccessVolatile);
}

/// An array without a size counts as having one element.
uint64_t countDescriptors(const Variable &variable)
{
    if (variable.mode == Mode::AtomicCounter)
        return 1;
    uint64_t count = variable.mode == Mode::Uniform ? variable.type->withoutArrays()->handleCount() : 1;
    for (const Type *type = variable.type; type->isArray(); type = type->element)
        count = std::min(count * std::max(type->length, 1u), maxDescriptorsInArray + 1);
    return count;
}

} // namespace

Variables::Variables(ModuleIndex &module, Types &types, Shader &shader)
    : m_module(module), m_types(types), m_shader(shader), m_varyings(module, types, shader), m_variableAt(module.size())
{}

void Variables::declareInterface(std::span<const SpirvId> ids)
{
    std::vector<SpirvId> kept;
    for (const SpirvId id : ids) {
        const auto storage = spv::StorageClass(m_module.definition(id)[3]);
        // A built-in input links to nothing, and one that is unsupported is best refused where it is read.
        if (storage == spv::StorageClass::Output || (storage == spv::StorageClass::Input && !m_varyings.isBuiltIn(id)))
            kept.push_back(id);
    }
    m_varyings.place(kept);
    for (const SpirvId id : kept) {
        m_module.setCurrent(m_module.indexOf(id));
        declare(id);
    }
}

const Variable *Variables::declare(SpirvId id, const Function *owner)
{
    const uint32_t index = m_module.indexOf(id);
    const Variable *&declared = m_variableAt[index];
    if (declared && !owner)
        return declared;

    const SpirvInstruction instruction = m_module.at(index);
    const SpirvId inner = m_module.withoutArrays(m_module.definition(instruction[1])[3]);
    Variable variable;
    variable.mode = m_types.modeOf(instruction[1]);
    variable.function = owner ? owner->id() : 0;
    variable.origin = m_module.originAt(index);
    // A block without an instance name goes by the name of its type.
    const bool isStruct = m_module.definition(inner).opcode() == Op::OpTypeStruct;
    const std::string_view modeName = modeNames[size_t(variable.mode)];
    variable.name = m_module.nameOf(id, isStruct && !owner ? m_module.nameOf(inner, modeName) : modeName);
    m_module.checkDecorations(id);

    if (const std::optional<BuiltIn> builtIn = m_module.builtInOf(id); builtIn && variable.mode == Mode::ShaderIn) {
        variable.type = m_types.pointee(instruction[1]);
        declared = addBuiltInInput(variable, *builtIn);
        if (declared)
            return declared;
    }
    if (variable.mode == Mode::ShaderIn || variable.mode == Mode::ShaderOut)
        m_varyings.describe(id, variable);
    else
        variable.type = m_types.pointee(instruction[1]);

    constexpr Modes resources =
        modesOf(Mode::Uniform, Mode::Image, Mode::Ubo, Mode::Ssbo, Mode::PushConst, Mode::AtomicCounter);
    const bool isResource = modesOf(variable.mode) & resources;
    if (isResource)
        describeResource(id, variable);
    else
        checkOrdinary(variable, instruction);
    declared = m_shader.addVariable(variable);
    // The initialiser of a loose uniform is state that the application may change.
    if (instruction[4] != 0 && !owner && !isResource)
        m_initialisers.push_back({declared, instruction[4]});
    return declared;
}

/// For a variable that is not a resource.
void Variables::checkOrdinary(const Variable &variable, SpirvInstruction instruction)
{
    if (holdsHandles(variable.type)) {
        m_module.refuse(TR_NOOP("SpirvToIr", "a texture, sampler or image in a local variable is not supported; "
                                             "spirv-opt --legalize-hlsl removes them"));
    }
    m_types.checkSize(variable.type);
    const bool hasInitialiser = instruction[4] != 0;
    const SpirvId inner = m_module.withoutArrays(m_module.definition(instruction[1])[3]);
    if (variable.mode == Mode::Shared && (hasInitialiser || m_module.find(inner, spv::Decoration::Block)))
        m_module.refuse(TR_NOOP("SpirvToIr", "shared memory with an initialiser or a block layout is not supported"));
    // Each invocation would store it over what the others have written.
    if (variable.mode == Mode::ShaderOut && hasInitialiser && m_shader.stage() == Stage::TessControl)
        m_module.refuse(TR_NOOP("SpirvToIr", "an output of the control stage with an initialiser is not supported"));
}

/// Null for one that the stage before provides.
const Variable *Variables::addBuiltInInput(Variable variable, BuiltIn builtIn)
{
    if (builtIn == BuiltIn::HelperInvocation)
        return helperFlag();
    if (builtIn == BuiltIn::DeviceIndex)
        return addInitialised(std::move(variable), {}); // There is one device.
    if (builtIn == BuiltIn::WorkgroupSize) {
        const std::array<uint32_t, 3> &size = m_shader.info().workgroupSize;
        return addInitialised(std::move(variable), {.bits = {size[0], size[1], size[2]}});
    }
    const std::optional<Opcode> intrinsic = findSystemValue(builtIn, m_shader.stage());
    if (!intrinsic)
        return nullptr;
    if (variable.name == modeNames[size_t(variable.mode)])
        variable.name = infoOf(*intrinsic).name.substr(std::string_view("load_").size());
    const Variable *value = addSystemValue(variable, *intrinsic);
    // gl_SampleMaskIn is an array, but the hardware's one word covers every sample.
    return variable.type->isArray() ? addInitialised(std::move(variable), {.copied = value}) : value;
}

const Variable *Variables::addSystemValue(Variable variable, Opcode intrinsic)
{
    variable.mode = Mode::SystemValue;
    variable.systemValue = intrinsic;
    variable.type = variable.type->withoutArrays();
    // OpenGL's rules do not make the validator check the types of built-ins.
    const Type *type = variable.type;
    if (!type->isVector() || type->bitSize() == 64 || type->length != unsigned(infoOf(intrinsic).resultShape))
        m_module.refuse({TR_NOOP("SpirvToIr", "the built-in '{0}' does not have its proper type"), variable.name});
    return m_shader.addVariable(std::move(variable));
}

const Variable *Variables::addInitialised(Variable variable, Initialiser initialiser)
{
    variable.mode = Mode::ShaderTemp;
    initialiser.variable = m_shader.addVariable(std::move(variable));
    m_initialisers.push_back(initialiser);
    return initialiser.variable;
}

const Variable *Variables::helperFlag()
{
    if (m_helperFlag)
        return m_helperFlag;
    Variable flag{.name = "gl_HelperInvocation",
                  .type = m_shader.types().vector(BaseType::Bool),
                  .origin = m_module.originAt(m_module.current())};
    m_helperFlag = addSystemValue(flag, Opcode::LoadHelperInvocation);
    if (m_module.uses(Op::OpDemoteToHelperInvocation)) {
        flag.name = "is_helper";
        m_helperFlag = addInitialised(std::move(flag), {.copied = m_helperFlag});
    }
    return m_helperFlag;
}

void Variables::describeResource(SpirvId id, Variable &variable)
{
    const uint64_t descriptors = countDescriptors(variable);
    for (const Decoration &decoration : m_module.decorationsOf(id)) {
        if (decoration.kind == spv::Decoration::DescriptorSet)
            variable.set = decoration.value;
        else if (decoration.kind == spv::Decoration::Binding && descriptors > 0)
            variable.binding = decoration.value;
        else if (decoration.kind == spv::Decoration::Offset && variable.mode == Mode::AtomicCounter)
            variable.offset = decoration.value;
        variable.access |= accessFlagOf(decoration.kind);
    }
    if (variable.mode == Mode::Ssbo) {
        const SpirvId block = m_module.withoutArrays(m_module.typeOf(id)[3]);
        variable.access |= promisesOfMembers(m_module.decorationsOf(block), variable.type->withoutArrays()->length) |
                           cautionOfMembers(m_module, block);
    } else if (variable.mode == Mode::Uniform) {
        placeLooseUniform(variable);
    }
    if (descriptors > maxDescriptorsInArray) {
        m_module.refuse({TR_NOOP("SpirvToIr", "'{0}' has more descriptors than the limit of {1}"), variable.name,
                         maxDescriptorsInArray});
    }
}

void Variables::placeLooseUniform(Variable &variable)
{
    const uint64_t size = sizeOf(variable.type, Layout::Padded);
    if (size == 0)
        return;
    variable.offset = uint32_t(m_looseUniformBytes);
    m_looseUniformBytes += size;
    if (m_looseUniformBytes > maxLooseUniformBytes) {
        m_module.refuse(
            {TR_NOOP("SpirvToIr", "with '{0}', the uniforms outside blocks are past the limit of {1} bytes"),
             variable.name, maxLooseUniformBytes});
    }
}

uint32_t Variables::accessOf(Value *pointer) const
{
    if (!(modesOf(pointer->mode()) & modesOf(Mode::Ssbo, Mode::Image, Mode::Global)))
        return 0;
    if (const Variable *variable = derefVariable(m_shader, pointer))
        return variable->access;
    // A parameter or an address may lead anywhere, and so is as cautious as anything in the module.
    return (m_module.uses(spv::Decoration::Coherent) ? uint32_t(AccessCoherent) : 0) |
           (m_module.uses(spv::Decoration::Volatile) ? uint32_t(AccessVolatile) : 0);
}

} // namespace passlens::spirv
