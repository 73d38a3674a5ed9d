#include "compiler/spirv/translation.h"

namespace passlens::spirv {
namespace {

/// If it does, the first parameter points at where the result goes.
bool returnsValue(const ModuleIndex &module, SpirvId function)
{
    return module.typeOf(function).opcode() != Op::OpTypeVoid;
}

bool isPointer(const ModuleIndex &module, SpirvId value)
{
    return module.typeOf(value).opcode() == Op::OpTypePointer;
}

struct FunctionHead
{
    FunctionHead(const ModuleIndex &module, SpirvId function) : firstLabel(module.indexOf(function))
    {
        for (; module.at(firstLabel).opcode() != Op::OpLabel; ++firstLabel) {
            if (module.at(firstLabel).opcode() == Op::OpFunctionParameter)
                parameters.push_back(module.at(firstLabel)[2]);
        }
    }

    uint32_t firstLabel;
    std::vector<SpirvId> parameters;
};

/// Only scalars and vectors pass by value. A composite goes in a copy that the caller makes.
Parameter translateParameter(Translation &t, SpirvId id)
{
    Parameter parameter{std::string(t.module.nameOf(id, "parameter"))};
    const SpirvId typeId = t.module.definition(id)[1];
    if (isPointer(t.module, id)) {
        parameter.type = t.types.pointee(typeId);
        parameter.mode = t.types.modeOf(typeId);
        return parameter;
    }
    const Type *type = t.types.plain(typeId);
    if (type->isVector()) {
        parameter.bitSize = uint8_t(type->bitSize());
        parameter.components = uint8_t(type->length);
    } else {
        parameter.type = type;
        parameter.mode = type->withoutArrays()->isOpaque() ? opaqueMode(type) : Mode::FunctionTemp;
    }
    return parameter;
}

Value *translateArgument(Translation &t, SpirvId id, const Parameter &parameter)
{
    if (!parameter.type)
        return t.values.vector(id);
    if (!isPointer(t.module, id) && parameter.mode == Mode::FunctionTemp) {
        Value *copy = t.b.derefVar(t.b.addLocal(parameter.name, parameter.type));
        t.values.store(copy, id);
        return copy;
    }
    Value *pointer = isPointer(t.module, id) ? t.values.pointer(id) : t.values.handle(id);
    if (t.b.shader().typeOf(pointer) != parameter.type || pointer->mode() != parameter.mode) {
        t.module.refuse({TR_NOOP("SpirvToIr", "the argument for '{0}' has a layout or a sampler that its parameter "
                                              "does not declare, which is not supported"),
                         parameter.name});
    }
    return pointer;
}

} // namespace

Function *declareFunction(Translation &t, SpirvId id, bool isEntryPoint)
{
    Function *&function = t.functionOfId[id];
    if (function)
        return function;
    Signature signature{std::string(t.module.nameOf(id, isEntryPoint ? "main" : "function")),
                        {},
                        isEntryPoint,
                        t.module.originAt(t.module.indexOf(id))};
    if (returnsValue(t.module, id)) {
        const Type *type = t.types.ofValue(id);
        t.types.checkSize(type);
        if (type->withoutArrays()->isOpaque())
            t.module.refuse(
                TR_NOOP("SpirvToIr", "a function that returns a texture, sampler or image is not supported"));
        signature.parameters.push_back({"result", type});
    }
    for (const SpirvId parameter : FunctionHead(t.module, id).parameters)
        signature.parameters.push_back(translateParameter(t, parameter));
    function = t.b.shader().addFunction(std::move(signature));
    t.functions.emplace_back(id, function);
    return function;
}

void translateFunction(Translation &t, SpirvId id, Function *function)
{
    t.b.setCursor(Cursor::atEnd(function->entryBlock()));
    const FunctionHead head(t.module, id);
    unsigned position = returnsValue(t.module, id) ? 1 : 0;
    for (const SpirvId source : head.parameters) {
        t.moveTo(t.module.indexOf(source));
        t.module.checkDecorations(source);
        const Parameter &parameter = function->signature().parameters[position];
        if (!parameter.type) {
            t.values.define(source, t.b.load(Opcode::LoadParam, parameter.bitSize, parameter.components, {},
                                             {{Attribute::Param, position}}));
        } else if (isPointer(t.module, source)) {
            t.values.define(source, t.b.derefParam(function, position));
        } else {
            t.values.loadUnchanging(source, t.b.derefParam(function, position));
        }
        ++position;
    }
    translateControlFlow(t, head.firstLabel, function);
}

void translateCall(Translation &t, SpirvInstruction instruction)
{
    const Function *callee = declareFunction(t, instruction[3]);
    const std::vector<Parameter> &parameters = callee->signature().parameters;
    const bool hasResult = returnsValue(t.module, instruction[3]);
    std::vector<Value *> arguments;
    if (hasResult)
        arguments.push_back(t.b.derefVar(t.b.addLocal(callee->name() + "_result", parameters[0].type)));
    for (const SpirvId argument : instruction.from(4))
        arguments.push_back(translateArgument(t, argument, parameters[arguments.size()]));
    t.b.call(callee, arguments);
    if (hasResult)
        t.values.loadUnchanging(instruction[2], arguments[0]);
}

} // namespace passlens::spirv
