#include "compiler/spirv/translation.h"

namespace passlens::spirv {
namespace {

/// If it does, the first parameter points at where the result goes.
bool returnsValue(const ModuleIndex &module, SpirvId function)
{
    return module.typeOf(function).opcode() != Op::OpTypeVoid;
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
Value *translateArgument(Translation &t, SpirvId id, std::string_view name)
{
    if (t.module.isPointer(id))
        return t.values.pointer(id);
    const Type *type = t.types.ofValue(id);
    if (type->isVector())
        return t.values.vector(id);
    if (holdsHandles(type)) {
        Value *handle = t.values.handle(id);
        if (t.values.sampler(id) != handle)
            t.module.refuse(TR_NOOP("SpirvToIr", "a texture and a separate sampler cannot be passed as one argument"));
        return handle;
    }
    Value *copy = t.b.derefVar(t.b.addLocal(name, type));
    t.values.store(copy, id);
    return copy;
}

/// A pointer parameter takes its type from its argument, which knows more than SPIR-V's type of the parameter: a
/// matrix's layout, a block's locations, an image's format.
Parameter parameterFor(const Shader &shader, const Value *argument, std::string_view name)
{
    if (argument->is(Category::Deref))
        return {std::string(name), shader.typeOf(argument), argument->mode()};
    return {.name = std::string(name),
            .bitSize = uint8_t(argument->bitSize()),
            .components = uint8_t(argument->components())};
}

Value *makeRoomForResult(Translation &t, SpirvId function)
{
    const Type *type = t.types.ofValue(function);
    t.types.checkSize(type);
    if (holdsHandles(type))
        t.module.refuse(TR_NOOP("SpirvToIr", "a function that returns a texture, sampler or image is not supported"));
    return t.b.derefVar(t.b.addLocal(std::string(t.module.nameOf(function, "function")) + "_result", type));
}

/// Forgets a function's values, so that it can be translated again for other arguments, but notes the non-uniform ones.
void releaseValues(Translation &t, SpirvId function)
{
    const bool mayBeNonUniform = t.module.uses(spv::Decoration::NonUniform);
    for (uint32_t i = t.module.indexOf(function); t.module.at(i).opcode() != Op::OpFunctionEnd; ++i) {
        for (Value *value : t.values.release(i)) {
            const SpirvId id = t.module.at(i)[2];
            if (!value || !mayBeNonUniform || !t.module.find(id, spv::Decoration::NonUniform))
                continue;
            if (value->is(Category::Deref) || t.module.typeOf(id).opcode() == Op::OpTypeInt)
                t.nonUniformValues.push_back(value);
        }
    }
}

} // namespace

Function *declareFunction(Translation &t, SpirvId id, std::vector<Parameter> parameters, bool isEntryPoint)
{
    std::vector<uint32_t> key{id};
    for (const Parameter &parameter : parameters) {
        if (parameter.type)
            key.insert(key.end(), {parameter.type->index, uint32_t(parameter.mode)});
    }
    Function *&function = t.functionFor[key];
    if (!function) {
        function =
            t.b.shader().addFunction({std::string(t.module.nameOf(id, isEntryPoint ? "main" : "function")),
                                      std::move(parameters), isEntryPoint, t.module.originAt(t.module.indexOf(id))});
        t.functions.emplace_back(id, function);
    }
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
        } else if (t.module.isPointer(source)) {
            t.values.define(source, t.b.derefParam(function, position));
        } else {
            t.values.loadUnchanging(source, t.b.derefParam(function, position));
        }
        ++position;
    }
    translateControlFlow(t, head.firstLabel, function);
    releaseValues(t, id);
}

void translateCall(Translation &t, SpirvInstruction instruction)
{
    const SpirvId callee = instruction[3];
    std::vector<Value *> arguments;
    std::vector<Parameter> parameters;
    const auto pass = [&](Value *argument, std::string_view name) {
        arguments.push_back(argument);
        parameters.push_back(parameterFor(t.b.shader(), argument, name));
    };
    const bool hasResult = returnsValue(t.module, callee);
    if (hasResult)
        pass(makeRoomForResult(t, callee), "result");
    size_t word = 4;
    for (const SpirvId parameter : FunctionHead(t.module, callee).parameters) {
        const std::string_view name = t.module.nameOf(parameter, "parameter");
        pass(translateArgument(t, instruction[word++], name), name);
    }
    t.b.call(declareFunction(t, callee, std::move(parameters)), arguments);
    if (hasResult)
        t.values.loadUnchanging(instruction[2], arguments[0]);
}

} // namespace passlens::spirv
