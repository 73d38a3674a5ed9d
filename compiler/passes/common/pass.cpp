#include "compiler/passes/common/pass.h"

#include "compiler/passes/common/analysis_fates.h"

#include <unordered_map>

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
    static const auto byName = [] {
        std::unordered_map<std::string_view, const Pass *> passes;
        for (const Pass *pass : allPasses())
            passes.emplace(pass->name, pass);
        return passes;
    }();
    const auto found = byName.find(name);
    return found == byName.end() ? nullptr : found->second;
}

bool runPass(const Pass &pass, Shader &shader, PassContext &context)
{
    AnalysisFates ignored;
    return runPass(pass, shader, context, ignored);
}

} // namespace passlens
