#include "compiler/ir/check_types.h"

#include "compiler/ir/deref.h"

namespace passlens {
namespace {

using Problem = std::optional<Message>;

bool sameShape(const Value *a, const Value *b)
{
    return a->bitSize() == b->bitSize() && a->components() == b->components();
}

bool fits(const Value *value, const Type *type)
{
    return type->isVector() && value->bitSize() == type->bitSize() && value->components() == type->length;
}

bool fits(const Value *value, const Parameter &parameter)
{
    return !parameter.type && value->bitSize() == parameter.bitSize && value->components() == parameter.components;
}

Problem require(bool holds, Text problem)
{
    return holds ? Problem() : Message(problem);
}

Problem checkAlu(const Instruction &alu)
{
    const OpcodeInfo &info = alu.info();
    unsigned common = 0;
    const auto hasSize = [&](const Value *value, AluType type) {
        if (type == AluType::Bool)
            return true;
        if (type > AluType::Uint)
            return value->bitSize() == fixedBitSize(type);
        common = common ? common : value->bitSize();
        return value->bitSize() == common && (type != AluType::Float || common >= 32);
    };
    for (const Use &source : alu.sources()) {
        if (!hasSize(source.value, info.sourceTypes[source.index()]))
            return Message(TR_NOOP("Validator", "source {0} has the wrong bit size"), source.index());
        for (unsigned i = 0; i < alu.aluSourceComponents(); ++i) {
            if (source.swizzle[i] >= source.value->components())
                return Message(TR_NOOP("Validator", "source {0} reads a component that its value lacks"),
                               source.index());
        }
    }
    return require(hasSize(&alu, info.resultType) &&
                       (info.resultComponents == 0 || info.resultComponents == alu.components()),
                   TR_NOOP("Validator", "the result has the wrong shape"));
}

Problem checkAddress(const Value *address, Mode mode)
{
    const AddressShape shape = addressShape(mode);
    return require(address->bitSize() == shape.bitSize && address->components() == shape.components,
                   TR_NOOP("Validator", "the address does not have the shape that the pointer's mode needs"));
}

Problem checkGlobalAddress(const Value *address)
{
    return require(address->bitSize() * address->components() == 64,
                   TR_NOOP("Validator", "the address is neither one 64-bit value nor two 32-bit halves"));
}

Problem checkDeref(const Shader &shader, const Function &function, const Instruction &deref)
{
    if (deref.opcode() == Opcode::DerefCast)
        return checkAddress(deref.source(0), deref.mode());
    const Type *type = nullptr;
    Mode mode = Mode::FunctionTemp;
    if (deref.opcode() == Opcode::DerefVar) {
        const Variable *variable = shader.variable(deref.attribute(Attribute::Variable));
        if (!variable || (variable->mode == Mode::FunctionTemp && variable->function != function.id()))
            return Message(TR_NOOP("Validator", "the variable is not declared in this function or the shader"));
        type = variable->type;
        mode = variable->mode;
    } else if (deref.opcode() == Opcode::DerefParam) {
        const std::vector<Parameter> &parameters = function.signature().parameters;
        if (const uint32_t index = deref.attribute(Attribute::Param); index < parameters.size()) {
            type = parameters[index].type;
            mode = parameters[index].mode;
        }
    } else {
        const Type *parent = shader.typeOf(deref.source(0));
        mode = deref.source(0)->mode();
        if (deref.opcode() == Opcode::DerefArray)
            type = deref.source(1)->bitSize() == 32 ? parent->element : nullptr;
        else if (deref.attribute(Attribute::Member) < parent->members.size())
            type = parent->child(deref.attribute(Attribute::Member));
    }
    return require(type == shader.typeOf(&deref) && mode == deref.mode(),
                   TR_NOOP("Validator", "the pointer's type or mode is not that of what it points at"));
}

Problem checkCall(const Shader &shader, const Instruction &call)
{
    const Function *callee = shader.function(call.attribute(Attribute::Callee));
    if (!callee || callee->signature().parameters.size() != call.sourceCount())
        return Message(TR_NOOP("Validator", "the callee is gone, or has another number of parameters"));
    for (const Use &argument : call.sources()) {
        const Parameter &parameter = callee->signature().parameters[argument.index()];
        const Value *value = argument.value;
        if (value->is(Category::Deref) ? shader.typeOf(value) != parameter.type || value->mode() != parameter.mode
                                       : !fits(value, parameter))
            return Message(TR_NOOP("Validator", "argument {0} does not fit the parameter '{1}'"), argument.index(),
                           parameter.name);
    }
    return std::nullopt;
}

Problem checkTexture(const Instruction &texture)
{
    for (const Use &source : texture.sources()) {
        if (source.tag >= texSourceNames.size() || texture.findSource(source.tag) != &source)
            return Message(TR_NOOP("Validator", "source {0} has no role of its own"), source.index());
    }
    const Value *coordinate = texture.texSource(TexSource::Coord);
    const bool hasLayer = texture.attribute(Attribute::Array) && texture.opcode() != Opcode::Lod;
    const unsigned needed = coordinateCount(texture.attribute<Dim>(Attribute::Dim));
    return require(!coordinate || coordinate->components() == needed + hasLayer ||
                       coordinate->components() == needed + texture.attribute(Attribute::Array),
                   TR_NOOP("Validator", "the coordinate has the wrong number of components"));
}

Problem checkIntrinsic(const Shader &shader, const Function &function, const Instruction &intrinsic)
{
    constexpr Text wrongType = TR_NOOP("Validator", "the value does not have the type that the pointer points at");
    constexpr Text wrongRegister = TR_NOOP("Validator", "the value does not have the shape of a declared register");
    const auto isRegisterFor = [](const Value *reg, const Value *value) {
        return reg->opcode() == Opcode::DeclReg && sameShape(reg, value);
    };
    if (intrinsic.info().has(Attribute::WriteMask)) {
        const Value *stored = intrinsic.source(intrinsic.opcode() == Opcode::StoreDeref ? 1 : 0);
        if (intrinsic.attribute(Attribute::WriteMask) > lowBits(stored->components()))
            return Message(TR_NOOP("Validator", "the write mask is wider than the value"));
    }
    switch (intrinsic.opcode()) {
    case Opcode::LoadDeref:
    case Opcode::InterpDerefAtCentroid:
    case Opcode::InterpDerefAtSample:
    case Opcode::InterpDerefAtOffset:
    case Opcode::DerefAtomic:
    case Opcode::DerefAtomicSwap: return require(fits(&intrinsic, shader.typeOf(intrinsic.source(0))), wrongType);
    case Opcode::StoreDeref: return require(fits(intrinsic.source(1), shader.typeOf(intrinsic.source(0))), wrongType);
    case Opcode::DerefAddress: return checkAddress(&intrinsic, intrinsic.source(0)->mode());
    case Opcode::LoadGlobal:
    case Opcode::GlobalAtomic:
    case Opcode::GlobalAtomicSwap: return checkGlobalAddress(intrinsic.source(0));
    case Opcode::StoreGlobal: return checkGlobalAddress(intrinsic.source(1));
    case Opcode::CopyDeref:
        return require(shader.typeOf(intrinsic.source(0))->scalarCount() ==
                           shader.typeOf(intrinsic.source(1))->scalarCount(),
                       TR_NOOP("Validator", "the two pointers point at different types"));
    case Opcode::LoadReg:
    case Opcode::LoadRegIndirect: return require(isRegisterFor(intrinsic.source(0), &intrinsic), wrongRegister);
    case Opcode::StoreReg:
    case Opcode::StoreRegIndirect:
        return require(isRegisterFor(intrinsic.source(1), intrinsic.source(0)), wrongRegister);
    case Opcode::LoadParam: {
        const std::vector<Parameter> &parameters = function.signature().parameters;
        const uint32_t index = intrinsic.attribute(Attribute::Param);
        return require(index < parameters.size() && fits(&intrinsic, parameters[index]),
                       TR_NOOP("Validator", "the function has no such value parameter"));
    }
    default: return std::nullopt;
    }
}

bool hasShape(const Value *value, Shape shape)
{
    return shape > Shape::Four || value->components() == unsigned(shape);
}

Problem checkShapes(const Instruction &instruction)
{
    const OpcodeInfo &info = instruction.info();
    if (!info.variadic && instruction.sourceCount() != info.sourceCount)
        return Message(TR_NOOP("Validator", "it needs {0} sources"), info.sourceCount);
    if (instruction.hasValue() == (info.resultShape == Shape::Nothing) || !hasShape(&instruction, info.resultShape) ||
        instruction.components() > maxComponents || instruction.hasValue() != (instruction.components() > 0))
        return Message(TR_NOOP("Validator", "the result has the wrong shape"));

    for (const Use &source : instruction.sources()) {
        const bool isTabled = !info.variadic && info.category != Category::Alu;
        const Shape shape = isTabled ? info.sourceShapes[source.index()] : Shape::Any;
        const bool needsPointer = shape == Shape::Pointer || (info.category == Category::Texture &&
                                                              source.tag <= uint32_t(TexSource::SamplerDeref));
        if (info.category != Category::Call && source.value->is(Category::Deref) != needsPointer)
            return Message(needsPointer ? TR_NOOP("Validator", "source {0} must be a pointer")
                                        : TR_NOOP("Validator", "source {0} must not be a pointer"),
                           source.index());
        if (!source.value->hasValue() || !hasShape(source.value, shape) ||
            (instruction.isPhi() && !sameShape(source.value, &instruction)))
            return Message(TR_NOOP("Validator", "source {0} has the wrong shape"), source.index());
    }
    return std::nullopt;
}

} // namespace

std::optional<Message> checkTypes(const Shader &shader, const Function &function, const Instruction &instruction)
{
    if (Problem problem = checkShapes(instruction))
        return problem;
    switch (instruction.category()) {
    case Category::Alu: return checkAlu(instruction);
    case Category::Deref: return checkDeref(shader, function, instruction);
    case Category::Call: return checkCall(shader, instruction);
    case Category::Texture: return checkTexture(instruction);
    case Category::Intrinsic: return checkIntrinsic(shader, function, instruction);
    default: return std::nullopt;
    }
}

} // namespace passlens
