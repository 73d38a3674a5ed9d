#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"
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

bool needsTemporary(const Shader &shader, const Profile &profile, const Variable &variable, const Usage &usage)
{
    if (variable.mode == Mode::ShaderIn) {
        // A search through the input's elements costs less than a copy to scratch memory, or a copy of every vertex.
        return usage.isIndexed && !profile.indirectIo && !profile.scratchMemory && !variable.perVertex &&
               !usage.isInterpolatedExplicitly;
    }
    // The other invocations of the patch must see each write.
    if (!usage.isUsed || isInSharedVertexMemory(shader, variable))
        return false;
    // Outputs are undefined after a vertex is emitted, but many shaders count on their values being kept.
    const bool outlivesEmit = shader.stage() == Stage::Geometry && !usage.isIndexed;
    return !profile.indirectIo || usage.isRead || outlivesEmit;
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
    std::erase_if(varyings, [&](const Variable *variable) {
        return !needsTemporary(shader, context.profile, *variable, usages[variable->id]);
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
