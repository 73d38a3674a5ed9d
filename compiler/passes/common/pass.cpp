#include "compiler/passes/pass.h"

#include <algorithm>

namespace passlens {

#define PASS(name) extern const Pass name;
#include "pass_list.inc"
#undef PASS

std::span<const Pass *const> allPasses()
{
    static constexpr const Pass *passes[] = {
#define PASS(name) &name,
#include "pass_list.inc"
    };
    return passes;
}

const Pass *findPass(std::string_view name)
{
    const auto found = std::ranges::find(allPasses(), name, &Pass::name);
    return found == allPasses().end() ? nullptr : *found;
}

bool runPass(const Pass &pass, Shader &shader, PassContext &context)
{
    if (!pass.run(shader, context))
        return false;
    for (const Function *function : shader.functions())
        function->keepAnalyses(pass.preserves);
    return true;
}

} // namespace passlens
