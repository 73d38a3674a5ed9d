#include "compiler/ir/clone.h"
#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"
#include "compiler/passes/common/search.h"
#include "compiler/passes/common/varyings.h"

#include <algorithm>

namespace passlens {
namespace {

/// How many constant accesses stand for this one.
uint64_t leavesOfSearch(const Shader &shader, const Value *deref)
{
    uint64_t leaves = 1;
    for (; derefParent(deref); deref = deref->source(0)) {
        if (isRunTimeIndex(deref))
            leaves *= shader.typeOf(deref->source(0))->length;
    }
    return leaves;
}

class Search
{
public:
    Search(Shader &shader, Instruction *access) : m_b(shader), m_access(access) {}

    /// `links` is the end of the access's chain.
    void replaceAccess(std::span<Value *const> links)
    {
        m_b.startReplacing(m_access);
        if (Value *result = follow(links.front()->source(0), links); m_access->hasValue())
            m_b.shader().replace(m_access, result);
        else
            m_b.shader().remove(m_access);
    }

private:
    Instruction *follow(Value *parent, std::span<Value *const> links)
    {
        if (links.empty()) {
            Cloner cloner(m_b);
            cloner.map(m_access->source(0), parent);
            return cloner.clone(m_access);
        }
        if (isRunTimeIndex(links[0])) {
            return buildSearch(m_b, links[0]->source(1), 0, m_b.shader().typeOf(parent)->length,
                               [&](uint32_t i) { return follow(m_b.derefChild(parent, i), links.subspan(1)); });
        }
        return follow(followDeref(m_b, parent, links[0]), links.subspan(1));
    }

    Builder m_b;
    Instruction *m_access;
};

bool run(Shader &shader, PassContext &context)
{
    const Profile &profile = context.profile;
    std::vector<Instruction *> accesses;
    std::vector<bool> keepsIndex(shader.idLimits().variables);
    forEachInstruction(shader, [&](Instruction *access) {
        Value *deref = accessedDeref(access, modesOf(Mode::FunctionTemp, Mode::ShaderIn, Mode::ShaderOut));
        const Variable *variable = deref && isIndirect(deref) ? derefVariable(shader, deref) : nullptr;
        if (!variable || access->opcode() == Opcode::CopyDeref)
            return;
        accesses.push_back(access);
        // One access that stays indexed keeps a local in memory, and searching for the others would gain nothing.
        if (variable->mode == Mode::FunctionTemp
                ? leavesOfSearch(shader, vectorDeref(shader, deref)) > uint64_t(profile.maxSelectArray)
                : canIndexVarying(shader, profile, *variable))
            keepsIndex[variable->id] = true;
    });

    // Last access first: each splits its block, and the part after it is then short.
    bool progress = false;
    for (auto access = accesses.rbegin(); access != accesses.rend(); ++access) {
        Value *deref = (*access)->source(0);
        const Variable &variable = *derefVariable(shader, deref);
        const std::vector<Value *> path = derefPath(deref);
        // Every target can pick a vertex, and none a register's component, even where it can index an array of them.
        const size_t kept = keepsIndex[variable.id] ? path.size() - isComponentDeref(shader, deref)
                            : variable.perVertex    ? 2
                                                    : 1;
        const std::span links = std::span(path).subspan(kept);
        if (std::none_of(links.begin(), links.end(), isRunTimeIndex))
            continue;
        Search(shader, *access).replaceAccess(links);
        progress = true;
    }
    if (progress)
        removeLowered(shader);
    return progress;
}

} // namespace

extern const Pass lowerIndirectDerefs = {
    "lower_indirect_derefs", run, NoAnalyses,
    TR_NOOP("Pass", "Where the target cannot index a variable at run time, replaces the access by a binary search of "
                    "ifs, each leaf with a constant index.")};

} // namespace passlens
