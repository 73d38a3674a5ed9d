#include "compiler/ir/clone.h"
#include "compiler/ir/syntax.h"
#include "compiler/passes/common/derefs.h"
#include "compiler/passes/common/remarks.h"

#include <algorithm>

namespace passlens {
namespace {

std::vector<Instruction *> findInstructions(const Function *function, std::initializer_list<Opcode> opcodes)
{
    std::vector<Instruction *> found;
    for (const Block *block : function->blocks()) {
        for (Instruction *instruction : block->instructions()) {
            if (std::ranges::count(opcodes, instruction->opcode()) != 0)
                found.push_back(instruction);
        }
    }
    return found;
}

/// Finds what forbids inlining before any of it is done, since calls of calls can grow a shader exponentially.
class CallChecker
{
public:
    CallChecker(const Shader &shader, PassContext &context)
        : m_shader(shader), m_context(context), m_sizes(shader.idLimits().functions, unknown)
    {}

    int inlinedSize(const Function *function)
    {
        int size = 0;
        m_sizes[function->id()] = inProgress;
        for (const Block *block : function->blocks()) {
            for (const Instruction *instruction : block->instructions()) {
                if (m_context.refusal)
                    return 0;
                size += instruction->opcode() == Opcode::Call ? sizeOfCall(instruction, size) : 1;
                if (instruction->opcode() == Opcode::Return && !function->signature().isEntryPoint)
                    refuse(m_context, instruction,
                           TR_NOOP("Pass", "a function with a return cannot be inlined; run lower_returns first"));
            }
            size += block->next() != nullptr;
        }
        return m_sizes[function->id()] = size;
    }

private:
    static constexpr int unknown = -1;
    static constexpr int inProgress = -2;

    int sizeOfCall(const Instruction *call, int sizeSoFar)
    {
        const Function *callee = m_shader.function(call->attribute(Attribute::Callee));
        if (m_sizes[callee->id()] == inProgress)
            refuse(m_context, call, {TR_NOOP("Pass", "'{0}' is recursive, which a shader may not be"), callee->name()});
        const int size = 1 + (m_sizes[callee->id()] == unknown ? inlinedSize(callee) : m_sizes[callee->id()]);
        if (sizeSoFar + size > maxShaderInstructions)
            refuse(m_context, call,
                   {TR_NOOP("Pass", "inlining '{0}' takes the shader past the limit of {1} instructions"),
                    callee->name(), maxShaderInstructions});
        return size;
    }

    const Shader &m_shader;
    PassContext &m_context;
    std::vector<int> m_sizes;
};

/// What each copy of a function has to bind.
struct Callee
{
    std::vector<Instruction *> parameterReads;
    std::vector<const Variable *> locals;
    std::vector<Value *> arguments; ///< Those of all its calls, one call after another.
};

std::string argumentText(const Shader &shader, const Value *argument)
{
    return argument->is(Category::Deref) ? '&' + derefText(shader, argument) : '%' + std::to_string(argument->id());
}

Message describeBinding(const Shader &shader, const Function &function, const Use &argument)
{
    const Parameter &parameter = function.signature().parameters[argument.index()];
    if (!parameter.type)
        return {TR_NOOP("Pass", "{0}: value parameter '{1}' is bound to {2}."), function.name(), parameter.name,
                argumentText(shader, argument.value)};
    return {TR_NOOP("Pass", "{0}: pointer parameter '{1}' ({2} {3}) is bound to {4}."),
            function.name(),
            parameter.name,
            modeNames[size_t(parameter.mode)],
            typeText(parameter.type),
            argumentText(shader, argument.value)};
}

/// Records that each argument has taken the place of its parameter, with a note that names the first few.
void recordBindings(Shader &shader, const Function &function, const Callee &callee)
{
    constexpr size_t callsInNote = 3;
    const std::vector<Parameter> &parameters = function.signature().parameters;
    for (Instruction *read : callee.parameterReads) {
        const uint32_t parameter = read->attribute(Attribute::Param);
        const size_t calls = callee.arguments.size() / parameters.size();
        const auto argument = [&](size_t call) { return callee.arguments[call * parameters.size() + parameter]; };
        std::string note;
        for (size_t call = 0; call < std::min(calls, callsInNote) && hasRoomForReason(shader); ++call)
            note += (call ? ", " : parameters[parameter].name + " = ") + argumentText(shader, argument(call));
        shader.setReason(calls > callsInNote && !note.empty() ? note + ", ..." : note);
        for (size_t call = 0; call < calls; ++call)
            shader.replaceUses(read, argument(call));
    }
    shader.setReason({});
}

void inlineCall(Shader &shader, Instruction *call, const Callee &callee)
{
    Builder b(shader);
    b.startReplacing(call);
    Cloner cloner(b);
    for (const Instruction *read : callee.parameterReads)
        cloner.map(read, call->source(read->attribute(Attribute::Param)));
    for (const Variable *local : callee.locals) {
        b.setOrigin(local->origin);
        cloner.map(local, b.addLocal(local->name.substr(0, local->name.find('#')), local->type));
    }
    cloner.clone(shader.function(call->attribute(Attribute::Callee))->body());
    shader.remove(call);
}

bool run(Shader &shader, PassContext &context)
{
    Function *entryPoint = shader.entryPoint();
    CallChecker(shader, context).inlinedSize(entryPoint);
    if (shader.functions().size() == 1 || context.refusal)
        return false;

    std::vector<Callee> callees(shader.idLimits().functions);
    for (const Function *function : shader.functions())
        callees[function->id()].parameterReads = findInstructions(function, {Opcode::LoadParam, Opcode::DerefParam});
    for (const Variable *local : shader.variables(modesOf(Mode::FunctionTemp)))
        callees[local->function].locals.push_back(local);

    RemarkList remarks(context);
    for (std::vector<Instruction *> calls; !(calls = findInstructions(entryPoint, {Opcode::Call})).empty();) {
        for (const Instruction *call : calls) {
            const Function &function = *shader.function(call->attribute(Attribute::Callee));
            for (const Use &argument : call->sources()) {
                callees[function.id()].arguments.push_back(argument.value);
                remarks.add([&] { return describeBinding(shader, function, argument); });
            }
        }
        // Last call first: a body with control flow splits the block, and the part after the call is then short.
        for (auto call = calls.rbegin(); call != calls.rend(); ++call)
            inlineCall(shader, *call, callees[(*call)->attribute(Attribute::Callee)]);
    }
    for (Function *function : std::vector(shader.functions())) {
        if (function == entryPoint)
            continue;
        recordBindings(shader, *function, callees[function->id()]);
        shader.removeFunction(function);
    }
    return true;
}

} // namespace

extern const Pass inlineFunctions = {"inline_functions", run, NoAnalyses,
                                     TR_NOOP("Pass", "Replaces each call by a copy of the function's body, with the "
                                                     "arguments in place of the parameters. A GPU has no call stack.")};

} // namespace passlens
