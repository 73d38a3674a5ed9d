#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"
#include "compiler/passes/common/remarks.h"
#include "compiler/passes/common/varyings.h"

namespace passlens {
namespace {

struct Usage
{
    bool isUsed = false;
    bool isRead = false;
    bool isIndexed = false; ///< At run time, and not only to pick a vector's component.
    bool isInterpolatedExplicitly = false;
    const Instruction *last = nullptr;
};

std::vector<Usage> findUsages(const Shader &shader)
{
    std::vector<Usage> usages(shader.idLimits().variables);
    forEachInstruction(shader, [&](const Instruction *access) {
        if (!access->is(Category::Intrinsic))
            return;
        for (const Use &use : access->sources()) {
            const bool isVarying = hasMode(use.value, modesOf(Mode::ShaderIn, Mode::ShaderOut));
            const Variable *variable = isVarying ? derefVariable(shader, use.value) : nullptr;
            if (!variable)
                continue;
            const bool isCopy = access->opcode() == Opcode::CopyDeref;
            Usage &usage = usages[variable->id];
            usage.isUsed = true;
            usage.isRead |= access->hasValue() || use.index() == 1;
            usage.isIndexed |= isIndirect(vectorDeref(shader, use.value));
            usage.isInterpolatedExplicitly |= !isCopy && access->hasValue() && access->opcode() != Opcode::LoadDeref;
            usage.last = access;
        }
    });
    return usages;
}

/// Why the variable needs a temporary, if it does.
std::optional<Text> reasonToCopy(const Shader &shader, const Profile &profile, const Variable &variable,
                                 const Usage &usage)
{
    constexpr Text indexed =
        TR_NOOP("Pass", "'{0}' is indexed at run time, which the target can do only to a temporary.");
    if (variable.mode == Mode::ShaderIn) {
        // A search through the input's elements costs less than a copy to scratch memory, or a copy of every vertex.
        const bool isSearched = profile.scratchMemory || variable.perVertex || usage.isInterpolatedExplicitly;
        return usage.isIndexed && !profile.indirectIo && !isSearched ? std::optional(indexed) : std::nullopt;
    }
    // The other invocations of the patch must see each write.
    if (!usage.isUsed || isInSharedVertexMemory(shader, variable))
        return std::nullopt;
    if (!profile.indirectIo && usage.isIndexed)
        return indexed;
    if (usage.isRead)
        return TR_NOOP("Pass", "'{0}' is an output that the shader also reads.");
    // Outputs are undefined after a vertex is emitted, but many shaders count on their values being kept.
    if (shader.stage() == Stage::Geometry && !usage.isIndexed)
        return TR_NOOP("Pass", "'{0}' keeps its value from one emitted vertex to the next.");
    if (!profile.indirectIo)
        return TR_NOOP("Pass", "'{0}' is stored once, as the shader ends.");
    return std::nullopt;
}

void redirectDerefs(Shader &shader, const std::vector<const Variable *> &temporaryOf)
{
    forEachInstruction(shader, [&](Instruction *deref) {
        if (!hasMode(deref, modesOf(Mode::ShaderIn, Mode::ShaderOut)))
            return;
        if (deref->opcode() == Opcode::DerefVar) {
            if (const Variable *temporary = temporaryOf[deref->attribute(Attribute::Variable)])
                shader.setAttribute(deref, Attribute::Variable, temporary->id);
        }
        if (const Variable *variable = derefVariable(shader, deref); variable && variable->mode == Mode::FunctionTemp)
            shader.setAttribute(deref, Attribute::Mode, Mode::FunctionTemp);
    });
}

/// Where the outputs leave the shader.
std::vector<Cursor> findExits(const Shader &shader)
{
    if (shader.stage() != Stage::Geometry)
        return {Cursor::beforeJump(shader.entryPoint()->body().lastBlock())};
    std::vector<Cursor> exits;
    forEachInstruction(shader, [&](Instruction *emit) {
        if (emit->opcode() == Opcode::EmitVertex || emit->opcode() == Opcode::EmitVertexWithCounter)
            exits.push_back(Cursor::before(emit));
    });
    return exits;
}

void copyVariable(Builder &b, const Variable *target, const Variable *source)
{
    Value *to = b.derefVar(target);
    b.copyDeref(to, b.derefVar(source));
}

bool run(Shader &shader, PassContext &context)
{
    const std::vector<Usage> usages = findUsages(shader);
    std::vector<const Variable *> varyings = shader.variables(modesOf(Mode::ShaderIn, Mode::ShaderOut));
    RemarkList remarks(context);
    std::erase_if(varyings, [&](const Variable *variable) {
        const std::optional<Text> reason = reasonToCopy(shader, context.profile, *variable, usages[variable->id]);
        if (reason)
            remarks.add([&] { return Message(*reason, variable->name); });
        return !reason;
    });
    if (varyings.empty())
        return false;

    Builder b(shader, Cursor::atStart(shader.entryPoint()->entryBlock()));
    std::vector<const Variable *> temporaryOf(shader.idLimits().variables);
    for (const Variable *varying : varyings) {
        b.setOrigin(varying->origin);
        temporaryOf[varying->id] = b.addLocal(varying->name + "@temp", varying->type);
    }
    redirectDerefs(shader, temporaryOf);
    for (const Variable *input : varyings) {
        b.setOrigin(input->origin);
        if (input->mode == Mode::ShaderIn)
            copyVariable(b, temporaryOf[input->id], input);
    }
    for (const Cursor exit : findExits(shader)) {
        b.setCursor(exit);
        for (const Variable *output : varyings) {
            // The store is credited to the emit, or else to the last line that touched the output.
            b.deriveFrom(shader.stage() == Stage::Geometry ? exit.next : usages[output->id].last);
            if (output->mode == Mode::ShaderOut)
                copyVariable(b, output, temporaryOf[output->id]);
        }
    }
    return true;
}

} // namespace

extern const Pass lowerIoToTemporaries = {
    "lower_io_to_temporaries", run, ControlFlowAnalyses,
    TR_NOOP("Pass",
            "Lets the shader work on a local copy of each output, and stores the copy at the end, or for each "
            "vertex that it emits. Where the target can index temporaries but not inputs, it copies those too.")};

} // namespace passlens
