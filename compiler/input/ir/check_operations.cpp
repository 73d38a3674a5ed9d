#include "compiler/input/ir/check_meaning.h"
#include "compiler/ir/size_limits.h"

#include <algorithm>

namespace passlens {
namespace {

using Problem = std::optional<Message>;
using enum Opcode;

constexpr Modes writableModes =
    modesOf(Mode::FunctionTemp, Mode::ShaderTemp, Mode::ShaderOut, Mode::Ssbo, Mode::Shared, Mode::Global);

bool isBetween(Opcode opcode, Opcode first, Opcode last)
{
    return opcode >= first && opcode <= last;
}

/// Those whose value has the size of a variable, a register or a parameter, which the validator has compared.
bool carriesAnySize(Opcode opcode)
{
    return isBetween(opcode, LoadParam, CopyDeref) || isBetween(opcode, DerefAddress, InterpDerefAtOffset) ||
           opcode >= DeclReg;
}

Problem checkBitSizes(const Instruction &intrinsic)
{
    const Opcode opcode = intrinsic.opcode();
    const bool givesBoolean = opcode == LoadFrontFace || opcode == LoadHelperInvocation;
    const bool carries = carriesAnySize(opcode) && !intrinsic.info().systemValue;
    const bool isDerivative = isBetween(opcode, Ddx, DdyFine);
    if (intrinsic.hasValue() && !carries && intrinsic.bitSize() != 32 && !(givesBoolean && intrinsic.bitSize() == 1))
        return TR_NOOP("IrText", "its result must have 32 bits");
    if (isDerivative && intrinsic.components() != intrinsic.source(0)->components())
        return TR_NOOP("IrText", "its result must have the shape of its source");
    for (const Use &source : intrinsic.sources()) {
        const unsigned index = source.index();
        const bool isGlobalAddress =
            isBetween(opcode, LoadGlobal, GlobalAtomicSwap) && index == (opcode == StoreGlobal);
        const bool isCarried = carries && intrinsic.info().sourceShapes[index] == Shape::Any;
        const unsigned bits = source.value->bitSize();
        if (bits != 32 && !isGlobalAddress && !isCarried && !(opcode == TerminateIf && bits == 1))
            return Message(TR_NOOP("IrText", "source {0} must have 32 bits"), index);
    }
    return std::nullopt;
}

bool isAlike(const Type *a, const Type *b)
{
    if (a->kind != b->kind || a->length != b->length || a->isOpaque() || a->length == 0)
        return false;
    if (a->isStruct())
        return std::ranges::equal(a->members, b->members, isAlike, &Member::type, &Member::type);
    return a->isArray() ? isAlike(a->element, b->element)
                        : a->bitSize() == b->bitSize() && a->wordCount() == b->wordCount();
}

Problem checkPointerAccess(const Shader &shader, const Instruction &access)
{
    const Opcode opcode = access.opcode();
    const Value *pointer = access.source(0);
    const Type *type = shader.typeOf(pointer);
    Modes modes = ~Modes(0);
    if (opcode == StoreDeref || opcode == CopyDeref)
        modes = writableModes;
    else if (opcode == DerefAtomic || opcode == DerefAtomicSwap)
        modes = modesOf(Mode::Ssbo, Mode::Shared, Mode::Global, Mode::AtomicCounter);
    else if (opcode == DerefBufferArrayLength)
        modes = modesOf(Mode::Ssbo);
    else if (isBetween(opcode, InterpDerefAtCentroid, InterpDerefAtOffset))
        modes = modesOf(Mode::ShaderIn);
    else if (opcode >= ImageDerefLoad)
        modes = modesOf(Mode::Image);
    if (!(modes & modesOf(pointer->mode())))
        return Message(TR_NOOP("IrText", "{0} cannot take a pointer of the mode {1}"), access.info().name,
                       modeNames[size_t(pointer->mode())]);
    if (opcode == CopyDeref && (type->leafCount() > maxScalars || !isAlike(type, shader.typeOf(access.source(1)))))
        return TR_NOOP("IrText", "a copy needs two types of the same build, with sizes and without handles");
    if (opcode == DerefBufferArrayLength && (!type->isArray() || type->stride == 0))
        return TR_NOOP("IrText", "only an array with a stride has a length at run time");
    if (opcode >= ImageDerefLoad && type->kind != Type::Kind::Image)
        return TR_NOOP("IrText", "the pointer must be to one image");
    return std::nullopt;
}

Problem checkImageShapes(const Shader &shader, const Instruction &access)
{
    const bool hasPointer = access.opcode() < ImageLoad;
    const Type *type = hasPointer ? shader.typeOf(access.source(0)) : nullptr;
    const Dim dim = type ? type->dim : access.attribute<Dim>(Attribute::Dim);
    const uint32_t layers = type ? type->arrayed : access.attribute(Attribute::Array);
    const bool isSize = access.opcode() == ImageDerefSize || access.opcode() == ImageSize;
    if (layers > 1 || (layers == 1 && dim == Dim::D3))
        return TR_NOOP("IrText", "array is 0 or 1, and a 3D image has no layers");
    if (isSize && access.components() > (dim == Dim::Cube ? 2 : coordinateCount(dim)) + layers)
        return TR_NOOP("IrText", "the image has fewer dimensions than its result has components");
    if (access.sourceCount() > 1 &&
        access.source(1)->components() < (dim == Dim::Cube ? 3 : coordinateCount(dim) + layers))
        return TR_NOOP("IrText", "the coordinate has too few components");
    return std::nullopt;
}

Problem checkLoweredVarying(const Shader &shader, const Instruction &access)
{
    const Opcode opcode = access.opcode();
    const bool isInput = opcode == LoadInput || opcode == LoadInterpolatedInput || opcode == LoadPerVertexInput;
    const Mode mode = isInput ? Mode::ShaderIn : Mode::ShaderOut;
    const uint32_t slot = access.attribute(Attribute::Location);
    const uint64_t range = std::max(access.attribute(Attribute::Range), 1u);
    const uint32_t end = isBuiltInSlot(slot) ? slot + 2 : isPatchSlot(slot) ? SlotCount : SlotPosition;
    const uint64_t components = (access.hasValue() ? &access : access.source(0))->components();
    if (slot >= SlotCount || slot + range > end || access.attribute(Attribute::Component) + components > maxComponents)
        return TR_NOOP("IrText", "it does not lie within locations 0 to 63, or within the four components of each");
    if (!hasSlot(shader.stage(), mode, slot) ||
        isPerVertex(shader.stage(), mode, slot) != (opcode >= LoadPerVertexInput))
        return Message(TR_NOOP("IrText", "in a {0} shader, {1} cannot reach this location"),
                       stageSuffix(shader.stage()), access.info().name);
    if (opcode == LoadInterpolatedInput &&
        !isBetween(access.source(0)->opcode(), LoadBarycentricPixel, LoadBarycentricAtOffset))
        return TR_NOOP("IrText", "source 0 must be a load_barycentric");
    return std::nullopt;
}

Problem checkRegister(const Instruction &instruction)
{
    if (instruction.opcode() == DeclReg) {
        const auto isAccess = [](const Use *use) {
            const Opcode user = use->user->opcode();
            return isBetween(user, LoadReg, StoreRegIndirect) &&
                   use->index() == (user == StoreReg || user == StoreRegIndirect);
        };
        for (const Use *use : instruction.uses()) {
            if (!isAccess(use))
                return Message(TR_NOOP("IrText", "a register is no value, but '{0}' reads it as one"),
                               use->user->info().name);
        }
        if (instruction.attribute(Attribute::NumArrayElems) > maxScalars)
            return Message(TR_NOOP("IrText", "{0} may be at most {1}"), "num_array_elems", maxScalars);
        return instruction.block() == instruction.block()->function()->entryBlock()
                   ? Problem()
                   : TR_NOOP("IrText", "registers are declared in the first block");
    }
    const uint32_t elements = instruction.source(!instruction.hasValue())->attribute(Attribute::NumArrayElems);
    if (instruction.attribute(Attribute::Base) >= std::max(elements, 1u) ||
        (instruction.opcode() >= LoadRegIndirect && elements == 0))
        return TR_NOOP("IrText", "the register has no such element");
    return std::nullopt;
}

Problem checkTable(const ShaderInfo &info, Opcode opcode)
{
    const char *missing = opcode == LoadUbo && info.numUbos == 0                              ? "num_ubos"
                          : isBetween(opcode, LoadSsbo, GetSsboSize) && info.numSsbos == 0    ? "num_ssbos"
                          : isBetween(opcode, ImageLoad, ImageSamples) && info.numImages == 0 ? "num_images"
                                                                                              : nullptr;
    return missing ? Message(TR_NOOP("IrText", "it indexes a table that is empty; the header lacks {0}"), missing)
                   : Problem();
}

Problem checkIntrinsic(const Shader &shader, const Instruction &intrinsic)
{
    const Opcode opcode = intrinsic.opcode();
    Problem problem = checkBitSizes(intrinsic);
    if (!problem)
        problem = checkTable(shader.info(), opcode);
    if (!problem && intrinsic.sourceCount() > 0 && intrinsic.source(0)->is(Category::Deref))
        problem = checkPointerAccess(shader, intrinsic);
    if (!problem && isBetween(opcode, ImageDerefLoad, ImageSamples))
        problem = checkImageShapes(shader, intrinsic);
    if (!problem && intrinsic.info().has(Attribute::Location))
        problem = checkLoweredVarying(shader, intrinsic);
    if (!problem && isBetween(opcode, DeclReg, StoreRegIndirect))
        problem = checkRegister(intrinsic);
    const bool hasGroups = shader.stage() == Stage::Compute || shader.stage() == Stage::TessControl;
    if (!problem && opcode == Barrier && intrinsic.attribute<Scope>(Attribute::ExecutionScope) != Scope::None &&
        !hasGroups)
        problem = TR_NOOP("IrText", "only the invocations of a workgroup or a patch can wait for each other");
    if (!problem && intrinsic.info().has(Attribute::WriteMask) && intrinsic.attribute(Attribute::WriteMask) == 0)
        problem = TR_NOOP("IrText", "a store must write some component");
    return problem;
}

} // namespace

bool isForStage(Opcode opcode, Stage stage)
{
    const bool hasPatches = stage == Stage::TessControl || stage == Stage::TessEval;
    if (isBetween(opcode, InterpDerefAtCentroid, InterpDerefAtOffset) || opcode == LoadInterpolatedInput ||
        isBetween(opcode, LoadBarycentricPixel, LoadBarycentricAtOffset) || isBetween(opcode, Terminate, Demote) ||
        isBetween(opcode, Ddx, DdyFine) || isBetween(opcode, LoadFramebufferHeight, LoadHelperInvocation))
        return stage == Stage::Fragment;
    if (isBetween(opcode, LoadShared, SharedAtomicSwap) ||
        isBetween(opcode, LoadLocalInvocationId, LoadSubgroupInvocation))
        return stage == Stage::Compute;
    if (isBetween(opcode, EmitVertex, SetVertexCount))
        return stage == Stage::Geometry;
    if (isBetween(opcode, LoadVertexId, LoadDrawId))
        return stage == Stage::Vertex;
    switch (opcode) {
    case LoadViewIndex: return stage != Stage::Compute;
    case LoadInvocationId: return stage == Stage::TessControl || stage == Stage::Geometry;
    case LoadPrimitiveId: return hasPatches || stage == Stage::Geometry;
    case LoadPatchVerticesIn: return hasPatches;
    case LoadTessCoord: return stage == Stage::TessEval;
    default: return true;
    }
}

Problem checkOperation(const Shader &shader, const Instruction &instruction)
{
    if (!isForStage(instruction.opcode(), shader.stage()))
        return Message(TR_NOOP("IrText", "a {0} shader has no {1}"), stageSuffix(shader.stage()),
                       instruction.info().name);
    // In code that nothing reaches, every definition dominates every use.
    const auto placeOf = [](const Instruction *any) {
        return std::pair(any->origin().source.line, any->origin().source.column);
    };
    for (const Use &source : instruction.sources()) {
        if (!instruction.isPhi() && placeOf(source.value) >= placeOf(&instruction))
            return Message(TR_NOOP("IrText", "source {0} is defined only later in the text"), source.index());
    }
    switch (instruction.category()) {
    case Category::Condition:
        return instruction.source(0)->bitSize() == 64 ? TR_NOOP("IrText", "a condition has 1 bit or 32") : Problem();
    case Category::Intrinsic: return checkIntrinsic(shader, instruction);
    case Category::Texture: return checkTextureOperation(shader, instruction);
    case Category::Deref:
        if (instruction.bitSize() != 32)
            return TR_NOOP("IrText", "its result must have 32 bits");
        return instruction.opcode() == DerefCast ? checkType(shader.typeOf(&instruction), instruction.mode())
                                                 : Problem();
    case Category::Call:
        if (shader.function(instruction.attribute(Attribute::Callee))->signature().isEntryPoint)
            return TR_NOOP("IrText", "the entry point cannot be called");
        [[fallthrough]];
    default: return std::nullopt;
    }
}

} // namespace passlens
