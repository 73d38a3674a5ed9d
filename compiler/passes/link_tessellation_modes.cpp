#include "compiler/passes/common/linkage.h"
#include "compiler/passes/common/pass.h"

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

bool takeModes(Shader &shader, PassContext &context)
{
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
    if (progress) {
        context.remarks.emplace_back(
            TR_NOOP("Pass", "The {0} shader states modes that this one leaves out. The heading now has them."),
            stageSuffix(other->stage()));
    }
    return progress;
}

void checkGeometryInput(const Shader &shader, PassContext &context, const Shader &geometry)
{
    const ShaderInfo &info = shader.info();
    const Primitive made = info.tessPointMode                          ? Primitive::Points
                           : info.tessPrimitive == Primitive::Isolines ? Primitive::Lines
                                                                       : Primitive::Triangles;
    const Primitive taken = geometry.info().inputPrimitive;
    if (info.tessPrimitive == Primitive::Unspecified || made == taken)
        return;
    context.warnings.emplace_back(
        shader.entryPoint()->signature().origin.source,
        Message(TR_NOOP("Pass", "this pipeline cannot draw: the tessellator makes {0}, but the geom shader takes {1}"),
                primitiveNames[size_t(made)], primitiveNames[size_t(taken)]),
        Severity::Warning);
}

bool run(Shader &shader, PassContext &context)
{
    if (!context.linkage)
        return false;
    const bool progress = takeModes(shader, context);
    if (const Shader *next = context.linkage->next; next && next->stage() == Stage::Geometry)
        checkGeometryInput(shader, context, *next);
    return progress;
}

} // namespace

extern const Pass linkTessellationModes = {
    "link_tessellation_modes", run, ControlFlowAnalyses,
    TR_NOOP("Pass",
            "Gives both tessellation stages the domain, spacing, vertex order and patch size that either of "
            "them states. GLSL states the first three in the evaluation stage, and HLSL in the control stage.")};

} // namespace passlens
