#include "compiler/exec/draw/tessellator.h"

#include <algorithm>

namespace passlens::exec {
namespace {

/// Runs the stages before the rasteriser. Vertices are large, so each stage writes them where the next reads them.
class GeometryProcessor
{
public:
    GeometryProcessor(const Program &program, const Draw &draw, Monitor &monitor,
                      const std::function<void(Geometry &)> &onGeometry)
        : m_program(program), m_draw(draw), m_monitor(monitor), m_onGeometry(onGeometry), m_constants(draw.constants),
          m_control(program.find(Stage::TessControl)), m_evaluation(program.find(Stage::TessEval)),
          m_geometry(program.find(Stage::Geometry))
    {
        if (m_evaluation) {
            m_modes = TessellationModes::of(m_control ? &m_control->executor->info() : nullptr,
                                            m_evaluation->executor->info(), program.openGl);
        }
    }

    void run()
    {
        if (std::optional<Message> misfit = findMisfit()) {
            m_monitor.fail({}, std::move(*misfit));
            return;
        }
        if (m_draw.vertices.empty())
            return;
        PrimitiveList primitives;
        if (m_draw.topology != Topology::Patches)
            assemble(m_draw.topology, 0, uint32_t(m_draw.vertices.size()), m_program.openGl, primitives);

        std::vector<Varyings> vertices;
        for (uint32_t instance = 0; instance < m_draw.instances && !m_monitor.halted(); ++instance) {
            m_constants.instance = instance;
            m_constants.baseVertex = m_program.openGl ? 0 : m_constants.firstVertex;
            shadeVertices(vertices);
            if (m_draw.topology == Topology::Patches)
                processPatches(vertices);
            else
                processPrimitives(vertices, primitives, std::nullopt);
        }
    }

private:
    std::optional<Message> findMisfit() const
    {
        const bool drawsPatches = m_draw.topology == Topology::Patches;
        if (drawsPatches && !m_control && !m_evaluation)
            return TR_NOOP("Run", "patches are drawn, but there is no tessellation shader");
        if (!drawsPatches && (m_control || m_evaluation)) {
            return Message(TR_NOOP("Run", "a tessellation shader takes patches, but {0} are drawn"),
                           primitiveNames[size_t(primitiveOf(m_draw.topology))]);
        }
        if (drawsPatches && (m_draw.patchVertices == 0 || m_draw.patchVertices > maxPatchVertices)) {
            return Message(TR_NOOP("Run", "a patch has from 1 to {0} vertices, not {1}"), maxPatchVertices,
                           m_draw.patchVertices);
        }
        if (m_geometry && (!drawsPatches || m_evaluation)) {
            const Primitive given = drawsPatches ? m_modes.made() : primitiveOf(m_draw.topology);
            const Primitive taken = m_geometry->executor->info().inputPrimitive;
            if (taken != given) {
                return Message(TR_NOOP("Run", "the geometry shader takes {0}, but is given {1}"),
                               primitiveNames[size_t(taken)], primitiveNames[size_t(given)]);
            }
        }
        if (const uint64_t total = uint64_t(m_draw.instances) * m_draw.vertices.size(); total > maxInvocations)
            return Message(TR_NOOP("Run", "the draw has {0} vertices, and the limit is {1}"), total, maxInvocations);
        return std::nullopt;
    }

    StageContext contextOf(const ProgramStage &stage) const { return {stage.bindings, m_constants, m_monitor}; }

    /// `position` counts within the last call of an executor.
    void show(Varyings &vertex, uint32_t position, uint32_t ordinal) const
    {
        if (m_draw.onVertex && !m_monitor.halted())
            m_draw.onVertex(m_monitor.invocationAt(position), ordinal, vertex);
    }

    void showEach(std::span<Varyings> vertices) const
    {
        for (uint32_t i = 0; m_draw.onVertex && i < vertices.size(); ++i)
            show(vertices[i], i, 0);
    }

    void linkToStageAfter(Stage producer, std::span<Varyings> vertices) const
    {
        for (size_t stage = size_t(producer) + 1; stage <= size_t(Stage::Fragment); ++stage) {
            if (const ProgramStage *next = m_program.find(Stage(stage))) {
                for (Varyings &vertex : vertices)
                    next->inputs.apply(vertex);
                return;
            }
        }
    }

    void shadeVertices(std::vector<Varyings> &vertices)
    {
        if (const ProgramStage *stage = m_program.find(Stage::Vertex)) {
            vertices.assign(m_draw.vertices.size(), {});
            m_monitor.enter(Stage::Vertex, uint32_t(vertices.size()));
            stage->executor->runVertices(m_draw.vertices, m_constants.firstVertex, vertices, contextOf(*stage));
            showEach(vertices);
        } else {
            vertices = m_draw.vertices;
        }
        linkToStageAfter(Stage::Vertex, vertices);
    }

    void processPatches(std::span<const Varyings> vertices)
    {
        const uint32_t size = m_draw.patchVertices;
        Patch patch;
        for (; size_t(patch.id + 1) * size <= vertices.size() && !m_monitor.halted(); ++patch.id) {
            if (makePatch(vertices.subspan(size_t(patch.id) * size, size), patch) && m_evaluation)
                evaluate(patch);
        }
    }

    /// False if nothing is to be made from it.
    bool makePatch(std::span<const Varyings> inputs, Patch &patch)
    {
        const bool isWhole = std::ranges::none_of(inputs, &Varyings::abandoned);
        if (!m_control) {
            patch.vertices.assign(inputs.begin(), inputs.end());
            patch.shared = m_draw.patchDefaults;
            return isWhole;
        }

        uint32_t size = m_control->executor->info().outputVertices;
        if (size == 0 && m_evaluation)
            size = m_evaluation->executor->info().outputVertices;
        if (size == 0)
            size = m_draw.patchVertices;
        // Invocations that do not run are counted too, so that the others keep their numbers.
        m_monitor.enter(Stage::TessControl, size);
        if (!isWhole)
            return false;
        patch.vertices.assign(size, {});
        patch.shared = {};
        m_control->executor->runControl(inputs, patch, contextOf(*m_control));
        for (Varyings &vertex : patch.vertices)
            vertex.abandoned |= patch.shared.abandoned;
        showEach(patch.vertices);
        show(patch.shared, 0, 1);
        linkToStageAfter(Stage::TessControl, patch.vertices);
        linkToStageAfter(Stage::TessControl, {&patch.shared, 1});
        return !patch.shared.abandoned && !m_monitor.halted();
    }

    void evaluate(const Patch &patch)
    {
        const Tessellation made = tessellate(m_modes, std::bit_cast<Float4>(patch.shared.locations[SlotTessLevelOuter]),
                                             std::bit_cast<Float4>(patch.shared.locations[SlotTessLevelInner]));
        if (made.coordinates.empty())
            return;
        m_evaluated.assign(made.coordinates.size(), {});
        m_monitor.enter(Stage::TessEval, uint32_t(m_evaluated.size()));
        m_evaluation->executor->runEvaluation(patch, made.coordinates, m_evaluated, contextOf(*m_evaluation));
        showEach(m_evaluated);
        linkToStageAfter(Stage::TessEval, m_evaluated);
        processPrimitives(m_evaluated, made.primitives, patch.id);
    }

    void processPrimitives(std::vector<Varyings> &vertices, const PrimitiveList &primitives,
                           std::optional<uint32_t> patchId)
    {
        if (m_geometry) {
            for (uint32_t i = 0; i < primitives.count() && !m_monitor.halted(); ++i)
                runGeometryShader(vertices, primitives[i], patchId.value_or(i));
        } else if (patchId) {
            for (Varyings &vertex : vertices)
                vertex.locations[SlotPrimitiveId][0] = *patchId;
            handOver(vertices, primitives, Ids::InVertices);
        } else {
            handOver(vertices, primitives, Ids::Counted);
        }
    }

    void runGeometryShader(std::span<const Varyings> vertices, std::span<const uint32_t> indices, uint32_t id)
    {
        const ShaderInfo &info = m_geometry->executor->info();
        m_monitor.enter(Stage::Geometry, info.invocations);
        std::array<const Varyings *, 6> inputs{};
        for (size_t i = 0; i < indices.size(); ++i) {
            inputs[i] = &vertices[indices[i]];
            if (inputs[i]->abandoned)
                return;
        }
        m_emitted.resize(info.invocations);
        for (Strips &strips : m_emitted) {
            strips.vertices.clear();
            strips.endsStrip.clear();
            strips.abandoned = false;
        }
        m_geometry->executor->runGeometry({inputs.data(), indices.size()}, id, m_emitted, contextOf(*m_geometry));

        // All are shown before any is drawn, while the monitor is still at this stage.
        for (uint32_t instance = 0; instance < m_emitted.size(); ++instance) {
            Strips &strips = m_emitted[instance];
            if (strips.abandoned)
                strips.vertices.assign(1, {.abandoned = true});
            for (uint32_t ordinal = 0; ordinal < strips.vertices.size(); ++ordinal)
                show(strips.vertices[ordinal], instance, ordinal);
        }
        for (Strips &strips : m_emitted) {
            if (!strips.abandoned)
                handOver(strips, info.outputPrimitive);
        }
    }

    void handOver(Strips &strips, Primitive kind)
    {
        const Topology topology = kind == Primitive::TriangleStrip ? Topology::TriangleStrip
                                  : kind == Primitive::LineStrip   ? Topology::LineStrip
                                                                   : Topology::Points;
        m_stripPrimitives.indices.clear();
        const auto count = uint32_t(strips.vertices.size());
        for (uint32_t first = 0, end = 1; end <= count; ++end) {
            if (end == count || strips.endsStrip[end - 1]) {
                assemble(topology, first, end - first, m_program.openGl, m_stripPrimitives);
                first = end;
            }
        }
        linkToStageAfter(Stage::Geometry, strips.vertices);
        handOver(strips.vertices, m_stripPrimitives, Ids::InVertices);
    }

    enum class Ids { Counted, InVertices };

    /// Lends the vertices to the receiver, who may keep them.
    void handOver(std::vector<Varyings> &vertices, const PrimitiveList &primitives, Ids ids)
    {
        const bool hasAdjacent = primitives.size > 3;
        const unsigned corners = hasAdjacent ? primitives.size / 2 : primitives.size;
        const unsigned first = primitives.size == 4 ? 1 : 0, stride = primitives.size == 6 ? 2 : 1;
        m_piece.corners = corners;
        m_piece.primitives.clear();
        for (uint32_t i = 0; i < primitives.count(); ++i) {
            Geometry::Item item{.number = m_primitiveCount++};
            bool isWhole = true;
            for (unsigned corner = 0; corner < corners; ++corner) {
                item.vertices[corner] = primitives[i][first + corner * stride];
                isWhole &= !vertices[item.vertices[corner]].abandoned;
            }
            item.provoking = item.vertices[m_program.openGl ? corners - 1 : 0];
            item.id = ids == Ids::Counted ? i : vertices[item.provoking].locations[SlotPrimitiveId][0];
            if (isWhole)
                m_piece.primitives.push_back(item);
        }
        if (m_piece.primitives.empty() || m_monitor.halted())
            return;
        m_piece.vertices.swap(vertices);
        m_onGeometry(m_piece);
        m_piece.vertices.swap(vertices);
    }

    const Program &m_program;
    const Draw &m_draw;
    Monitor &m_monitor;
    const std::function<void(Geometry &)> &m_onGeometry;
    DrawConstants m_constants;
    const ProgramStage *m_control;
    const ProgramStage *m_evaluation;
    const ProgramStage *m_geometry;
    TessellationModes m_modes;
    uint32_t m_primitiveCount = 0;
    // Kept for their memory.
    std::vector<Varyings> m_evaluated;
    std::vector<Strips> m_emitted;
    PrimitiveList m_stripPrimitives;
    Geometry m_piece;
};

} // namespace

void processGeometry(const Program &program, const Draw &draw, Monitor &monitor,
                     const std::function<void(Geometry &)> &onGeometry)
{
    GeometryProcessor(program, draw, monitor, onGeometry).run();
}

} // namespace passlens::exec
