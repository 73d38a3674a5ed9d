#include "compiler/passes/common/linkage.h"
#include "compiler/passes/pass.h"

namespace passlens {
namespace {

class ModeMerger
{
public:
    ModeMerger(Shader &shader, PassContext &context, const Shader &other)
        : m_shader(shader), m_context(context), m_other(other.info())
    {}

    template <typename T>
    bool take(T ShaderInfo::*mode, Text conflict)
    {
        const T own = m_shader.info().*mode;
        if (m_other.*mode == T() || m_other.*mode == own)
            return false;
        if (own != T()) {
            // The evaluation stage says it, so that it is said once.
            if (m_shader.stage() == Stage::TessEval)
                m_context.refusal.emplace(m_shader.entryPoint()->signature().origin.source, conflict);
            return false;
        }
        m_shader.editInfo().*mode = m_other.*mode;
        return true;
    }

private:
    Shader &m_shader;
    PassContext &m_context;
    const ShaderInfo &m_other;
};

bool run(Shader &shader, PassContext &context)
{
    if (!context.linkage)
        return false;
    const bool isControl = shader.stage() == Stage::TessControl;
    const Shader *other = isControl ? context.linkage->next : context.linkage->previous;
    if (!other || other->stage() != (isControl ? Stage::TessEval : Stage::TessControl))
        return false;
    ModeMerger merger(shader, context, *other);
    bool progress = merger.take(&ShaderInfo::tessPrimitive,
                                TR_NOOP("Pass", "the two tessellation stages ask for different domains"));
    progress |= merger.take(&ShaderInfo::tessSpacing,
                            TR_NOOP("Pass", "the two tessellation stages ask for different spacings"));
    progress |= merger.take(&ShaderInfo::tessWinding,
                            TR_NOOP("Pass", "the two tessellation stages ask for different vertex orders"));
    progress |= merger.take(&ShaderInfo::outputVertices,
                            TR_NOOP("Pass", "the two tessellation stages give the patch different sizes"));
    progress |= merger.take(&ShaderInfo::tessPointMode, {});
    return progress;
}

} // namespace

extern const Pass linkTessellationModes = {
    "link_tessellation_modes", run, ControlFlowAnalyses,
    TR_NOOP("Pass",
            "Gives both tessellation stages the domain, spacing, vertex order and patch size that either of "
            "them states. GLSL states the first three in the evaluation stage, and HLSL in the control stage.")};

} // namespace passlens
