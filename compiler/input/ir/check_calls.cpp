#include "compiler/input/common/nesting_limit.h"
#include "compiler/input/ir/check_meaning.h"

#include <map>

namespace passlens {
namespace {

/// The parser's limit for one function.
constexpr unsigned maxInlinedDepth = 1000;

class CallWalk
{
public:
    /// How deep its ifs and loops nest once all its calls are inlined.
    unsigned depthOf(const Function &function)
    {
        if (const auto [known, isNew] = m_depths.try_emplace(&function); !isNew)
            return *known->second;
        unsigned deepest = 0;
        for (const Block *block : function.blocks()) {
            unsigned own = 0;
            for (const CfNode *node = block->parent(); node != &function; node = node->parent())
                ++own;
            deepest = std::max(deepest, own);
            for (const Instruction *call : block->instructions()) {
                if (call->is(Category::Call) && !error)
                    deepest = std::max(deepest, depthThrough(*call, own));
            }
        }
        m_depths[&function] = deepest;
        return deepest;
    }

    std::optional<Diagnostic> error;

private:
    unsigned depthThrough(const Instruction &call, unsigned own)
    {
        const Function *callee = call.block()->function()->shader().function(call.attribute(Attribute::Callee));
        if (m_depths.contains(callee) && !m_depths[callee]) {
            error.emplace(call.origin().source,
                          TR_NOOP("IrText", "a function cannot call itself, even through others: a GPU has no stack"));
            return 0;
        }
        const unsigned depth = own + depthOf(*callee);
        if (depth > maxInlinedDepth && !error)
            error.emplace(call.origin().source, Message(nestedTooDeep, maxInlinedDepth));
        return depth;
    }

    std::map<const Function *, std::optional<unsigned>> m_depths; ///< None while the function is being walked.
};

} // namespace

std::optional<Diagnostic> checkCalls(const Shader &shader)
{
    CallWalk walk;
    for (const Function *function : shader.functions())
        walk.depthOf(*function);
    return walk.error;
}

} // namespace passlens
