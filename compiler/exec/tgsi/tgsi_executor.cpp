#include "compiler/exec/tgsi/tgsi_executor.h"

#include "compiler/exec/tgsi/kernels.h"
#include "compiler/exec/tgsi/machine.h"

namespace passlens::exec {
namespace {

using namespace gallium;

constexpr uint64_t maxBytes = 1 << 30;

void fill(const Demand &demand, uint32_t value)
{
    fillRow(demand.row, demand.lanes, value);
}

/// `valueAt` takes a position in the call.
template <typename ValueAt>
void fillEach(const Demand &demand, ValueAt valueAt)
{
    for (unsigned lane = 0; lane < demand.lanes; ++lane)
        demand.row[lane] = std::bit_cast<uint32_t>(valueAt(demand.firstPosition + lane));
}

void fillWithPositions(const Demand &demand, uint32_t first = 0)
{
    fillEach(demand, [first](uint32_t position) { return first + position; });
}

void collectVertices(const Thread &thread, std::span<Varyings> results)
{
    forEachBit(thread.started, [&](unsigned lane) {
        Varyings &vertex = results[thread.firstPosition + lane];
        vertex.abandoned = thread.abandoned >> lane & 1;
        exportVertex(thread, lane, vertex);
    });
}

void collectFragments(const Thread &thread, FragmentResults &results)
{
    const Code &code = thread.call->code;
    results.live |= thread.live << thread.firstPosition;
    results.abandoned |= thread.abandoned << thread.firstPosition;
    for (size_t i = 0; i < code.outputWords.size(); ++i) {
        const uint32_t word = code.outputWords[i];
        if (word == noWord || !thread.written[i])
            continue;
        const auto copyTo = [&](Lanes<uint32_t> &values, LaneMask &written) {
            std::copy_n(thread.row(code.rowsOf(File::Output)[i]), thread.width, &values[thread.firstPosition]);
            written |= thread.written[i] << thread.firstPosition;
        };
        const uint32_t slot = word / channelCount;
        const uint32_t target = slot == SlotDualSource ? FragmentResults::dualSource : slot;
        if (slot == SlotFragDepth)
            copyTo(results.depth, results.depthWritten);
        else if (slot == SlotSampleMask)
            copyTo(results.sampleMask, results.sampleMaskWritten);
        else
            copyTo(results.colours[target][word % channelCount], results.colourWritten[target][word % channelCount]);
    }
}

/// Gives each stage its inputs and system values, and takes its outputs.
class TgsiExecutor final : public StageExecutor
{
public:
    explicit TgsiExecutor(std::unique_ptr<const Code> code) : m_code(std::move(code)), m_machine(*m_code) {}

    const ShaderInfo &info() const override { return m_code->source.info; }

    void runVertices(std::span<const Varyings> attributes, uint32_t firstIndex, std::span<Varyings> results,
                     const StageContext &context) override
    {
        const auto supply = [&](const Demand &demand) {
            switch (demand.semantic) {
            case Semantic::VertexId: return fillWithPositions(demand, firstIndex);
            case Semantic::InstanceId: return fill(demand, context.draw.instance);
            case Semantic::BaseInstance: return fill(demand, context.draw.baseInstance);
            case Semantic::BaseVertex: return fill(demand, context.draw.baseVertex);
            case Semantic::DrawId: return fill(demand, context.draw.drawId);
            default:
                fillEach(demand, [&](uint32_t i) { return attributes[i].locations[demand.index][demand.channel]; });
            }
        };
        run({*m_code, context}, results.size(), supply,
            [&](const Thread &thread) { collectVertices(thread, results); });
    }

    void runControl(std::span<const Varyings> vertices, Patch &result, const StageContext &context) override
    {
        const auto supply = [&](const Demand &demand) {
            if (demand.semantic == Semantic::InvocationId)
                fillWithPositions(demand);
            else
                fill(demand, demand.semantic == Semantic::VerticesIn ? uint32_t(vertices.size()) : result.id);
        };
        run({.code = *m_code, .context = context, .vertices = pointAt(vertices), .patch = &result},
            info().outputVertices, supply,
            [&](const Thread &thread) { result.shared.abandoned |= thread.abandoned != 0; });
    }

    void runEvaluation(const Patch &patch, std::span<const Float3> coordinates, std::span<Varyings> results,
                       const StageContext &context) override
    {
        const auto supply = [&](const Demand &demand) {
            switch (demand.semantic) {
            case Semantic::TessOuter: return fill(demand, patch.shared.locations[SlotTessLevelOuter][demand.channel]);
            case Semantic::TessInner: return fill(demand, patch.shared.locations[SlotTessLevelInner][demand.channel]);
            case Semantic::VerticesIn: return fill(demand, uint32_t(patch.vertices.size()));
            case Semantic::PrimitiveId: return fill(demand, patch.id);
            default:
                fillEach(demand, [&](uint32_t i) { return demand.channel < 3 ? coordinates[i][demand.channel] : 0; });
            }
        };
        run({*m_code, context, pointAt(patch.vertices), &patch.shared}, results.size(), supply,
            [&](const Thread &thread) { collectVertices(thread, results); });
    }

    void runGeometry(std::span<const Varyings *const> vertices, uint32_t primitiveId, std::span<Strips> results,
                     const StageContext &context) override
    {
        const auto supply = [&](const Demand &demand) {
            if (demand.semantic == Semantic::InvocationId)
                fillWithPositions(demand);
            else
                fill(demand, primitiveId);
        };
        const auto collect = [&](const Thread &thread) {
            forEachBit(thread.abandoned, [&](unsigned lane) { results[thread.firstPosition + lane].abandoned = true; });
        };
        m_primitive.locations[SlotPrimitiveId][0] = primitiveId;
        run({.code = *m_code, .context = context, .vertices = vertices, .primitive = &m_primitive, .strips = results},
            results.size(), supply, collect);
    }

    void runFragments(const FragmentBatch &batch, FragmentResults &results, const StageContext &context) override
    {
        const Call call{.code = *m_code, .context = context, .fragments = &batch};
        const auto isCovered = [&](uint32_t lane) { return uint32_t(batch.covered >> lane & 1); };
        const auto supply = [&](const Demand &demand) {
            if (demand.file == File::Input)
                return loadFragmentInput(call, demand.index, demand.channel, demand.row);
            switch (demand.semantic) {
            case Semantic::SampleMask: return fillEach(demand, isCovered);
            case Semantic::HelperInvocation:
                return fillEach(demand, [&](uint32_t lane) { return isCovered(lane) - 1; });
            case Semantic::SamplePosition: return fill(demand, std::bit_cast<uint32_t>(demand.channel < 2 ? 0.5F : 0));
            case Semantic::PrimitiveId: return fill(demand, batch.primitive->provoking->locations[SlotPrimitiveId][0]);
            default: return fill(demand, 0);
            }
        };
        results.live = results.abandoned = results.depthWritten = results.sampleMaskWritten = 0;
        results.colourWritten = {};
        run(call, batch.lanes, supply, [&](const Thread &thread) { collectFragments(thread, results); });
    }

    void runWorkgroup(WorkgroupId id, WorkgroupId count, const StageContext &context) override
    {
        const WorkgroupId size = info().workgroupSize;
        const WorkgroupId strides{1, size[0], size[0] * size[1]};
        const auto supply = [&](const Demand &demand) {
            const unsigned axis = demand.channel;
            if (axis == size.size())
                fill(demand, 0);
            else if (demand.semantic == Semantic::ThreadId)
                fillEach(demand, [&](uint32_t position) { return position / strides[axis] % size[axis]; });
            else
                fill(demand, (demand.semantic == Semantic::BlockId ? id : count)[axis]);
        };
        m_shared.assign((size_t(m_code->driver.sharedBytes) + 3) / 4, junk);
        run({*m_code, context}, strides[2] * size[2], supply, [](const Thread &) {});
    }

private:
    /// A std::function that only refers to its target allocates nothing.
    template <typename Supply, typename Collect>
    void run(Call call, size_t invocations, const Supply &supply, const Collect &collect)
    {
        call.shared = &m_shared;
        m_machine.run(call, uint32_t(invocations), std::cref(supply), std::cref(collect));
    }

    std::span<const Varyings *const> pointAt(std::span<const Varyings> vertices)
    {
        m_vertices.clear();
        for (const Varyings &vertex : vertices)
            m_vertices.push_back(&vertex);
        return m_vertices;
    }

    std::unique_ptr<const Code> m_code;
    Machine m_machine;
    Buffer m_shared;
    Varyings m_primitive;
    std::vector<const Varyings *> m_vertices;
};

} // namespace

Result<std::unique_ptr<StageExecutor>> loadTgsi(std::string_view text, const TgsiDriverState &state)
{
    Result<Source> source = parse(text);
    if (!source)
        return source.error();
    auto code = std::make_unique<const Code>(std::move(*source), state);
    if (Machine::bytesFor(*code) + state.sharedBytes > maxBytes) {
        return Diagnostic({.line = 1},
                          {TR_NOOP("Run", "the invocations that run together need more than {0} MB"), maxBytes >> 20});
    }
    return std::unique_ptr<StageExecutor>(std::make_unique<TgsiExecutor>(std::move(code)));
}

} // namespace passlens::exec
