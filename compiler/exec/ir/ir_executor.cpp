#include "compiler/exec/ir/ir_executor.h"

#include "compiler/exec/ir/decoder.h"
#include "compiler/exec/ir/noise.h"
#include "compiler/exec/ir/scheduler.h"
#include "compiler/exec/stage/fragment_outputs.h"

#include <algorithm>

namespace passlens::exec::ir {
namespace {

using enum Opcode;

/// The width that the subgroup's values describe. Lowered code finds its invocation from them.
constexpr uint32_t subgroupSize = 8;

uint32_t bitsOf(float value)
{
    return std::bit_cast<uint32_t>(value);
}

/// `valueAt` is given each lane's position in the call.
void fillByPosition(Thread &thread, Row row, const auto &valueAt)
{
    uint32_t *words = thread.row(row);
    for (uint32_t lane = 0, end = std::bit_width(thread.started); lane < end; ++lane)
        words[lane] = valueAt(thread.firstPosition + lane);
}

void supplyConstant(Thread &thread, Opcode opcode, Row row)
{
    const DrawConstants &draw = thread.around.context->draw;
    switch (opcode) {
    case LoadInstanceIndex: return thread.fill(row, draw.baseInstance + draw.instance);
    case LoadInstanceId: return thread.fill(row, draw.instance);
    case LoadBaseInstance: return thread.fill(row, draw.baseInstance);
    case LoadBaseVertex: return thread.fill(row, draw.baseVertex);
    case LoadDrawId: return thread.fill(row, draw.drawId);
    case LoadViewIndex: return thread.fill(row, draw.viewIndex);
    case LoadFramebufferHeight: return thread.fill(row, bitsOf(float(draw.framebufferHeight)));
    case LoadPatchVerticesIn: return thread.fill(row, uint32_t(thread.around.vertices.size()));
    case LoadSubgroupSize: return thread.fill(row, subgroupSize);
    case LoadSubgroupId: return fillByPosition(thread, row, [](uint32_t at) { return at / subgroupSize; });
    case LoadSubgroupInvocation: return fillByPosition(thread, row, [](uint32_t at) { return at % subgroupSize; });
    case LoadInvocationId:
    case LoadLocalInvocationIndex: return fillByPosition(thread, row, [](uint32_t at) { return at; });
    default: return thread.fill(row, 0);
    }
}

Scheduler::Supply supplyPrimitive(const uint32_t &id)
{
    return [&id](Thread &thread, Opcode opcode, Row row) {
        opcode == LoadPrimitiveId ? thread.fill(row, id) : supplyConstant(thread, opcode, row);
    };
}

void supplyFragment(Thread &thread, Opcode opcode, Row row)
{
    const FragmentBatch &batch = *thread.around.fragments;
    const auto copyFloats = [&](Row to, const Lanes<float> &values) {
        fillByPosition(thread, to, [&](uint32_t at) { return bitsOf(values[at]); });
    };
    switch (opcode) {
    case LoadBarycentricPixel:
        for (uint32_t i = 0; i < 2; ++i) {
            copyFloats(row + i, batch.perspective[i]);
            copyFloats(row + 2 + i, batch.linear[i]);
        }
        return;
    case LoadFragCoord: {
        const ShaderInfo &info = thread.code->info;
        const float centre = info.pixelCentreInteger ? 0 : 0.5f;
        const int lastRow = int(thread.around.context->draw.framebufferHeight) - 1;
        fillByPosition(thread, row, [&](uint32_t at) { return bitsOf(float(batch.x[at]) + centre); });
        fillByPosition(thread, row + 1, [&](uint32_t at) {
            return bitsOf(float(info.fragCoordFlipped ? lastRow - batch.y[at] : batch.y[at]) + centre);
        });
        copyFloats(row + 2, batch.depth);
        return copyFloats(row + 3, batch.inverseW);
    }
    case LoadFrontFace: return thread.fill(row, batch.primitive->frontFacing ? ~0u : 0);
    case LoadPrimitiveId: return thread.fill(row, batch.primitive->provoking->word(SlotPrimitiveId * 4));
    case LoadSamplePos: thread.fill(row, bitsOf(0.5f)); return thread.fill(row + 1, bitsOf(0.5f));
    case LoadSampleMaskIn:
        return fillByPosition(thread, row, [&](uint32_t at) { return uint32_t(batch.covered >> at & 1); });
    case LoadHelperInvocation:
        return fillByPosition(thread, row, [&](uint32_t at) { return batch.covered >> at & 1 ? 0 : ~0u; });
    default: return supplyConstant(thread, opcode, row);
    }
}

void collectFragments(Thread &thread, FragmentResults &results)
{
    const uint32_t first = thread.firstPosition;
    results.live |= (thread.live & ~thread.abandoned) << first;
    results.abandoned |= thread.abandoned << first;
    for (const uint32_t word : thread.writtenWords) {
        visitFragmentOutput(results, word, [&](Lanes<uint32_t> &values, LaneMask &written) {
            std::copy_n(thread.row(thread.code->outputs + word), thread.lanes, values.begin() + first);
            written |= thread.written[word] << first;
        });
    }
}

Scheduler::Collect collectVertices(const std::span<Varyings> &results)
{
    return [&results](Thread &thread) {
        forEachLane(thread.started, [&](unsigned lane) {
            Varyings &vertex = results[thread.firstPosition + lane];
            exportVertex(thread, lane, vertex);
            vertex.abandoned = thread.abandoned >> lane & 1;
        });
    };
}

class IrExecutor final : public StageExecutor
{
public:
    explicit IrExecutor(Code code) : m_scheduler(std::move(code)) {}

    const ShaderInfo &info() const override { return m_scheduler.code().info; }

    void runVertices(std::span<const Varyings> attributes, uint32_t firstIndex, std::span<Varyings> results,
                     const StageContext &context) override
    {
        const auto supply = [&](Thread &thread, Opcode opcode, Row row) {
            if (opcode != LoadVertexId)
                return supplyConstant(thread, opcode, row);
            fillByPosition(thread, row, [&](uint32_t at) { return firstIndex + at; });
        };
        m_scheduler.run(uint32_t(results.size()), {.context = &context, .attributes = attributes}, supply,
                        collectVertices(results));
    }

    void runControl(std::span<const Varyings> vertices, Patch &result, const StageContext &context) override
    {
        if (const uint32_t seed = context.monitor.settings().noiseSeed) {
            for (const uint32_t word : m_scheduler.code().declaredOutputs) {
                for (Varyings &vertex : isPatchSlot(word / 4) ? std::span(&result.shared, 1) : result.vertices)
                    vertex.locations[word / 4][word % 4] = isBuiltInSlot(word / 4) ? 0 : junk(seed, word);
            }
        }
        m_scheduler.run(uint32_t(result.vertices.size()),
                        {.context = &context, .vertices = pointersTo(vertices), .patchOutputs = &result},
                        supplyPrimitive(result.id),
                        [&](Thread &thread) { result.shared.abandoned |= thread.abandoned != 0; });
    }

    void runEvaluation(const Patch &patch, std::span<const Float3> coordinates, std::span<Varyings> results,
                       const StageContext &context) override
    {
        const auto supply = [&](Thread &thread, Opcode opcode, Row row) {
            if (opcode != LoadTessCoord)
                return supplyPrimitive(patch.id)(thread, opcode, row);
            for (uint32_t i = 0; i < 3; ++i)
                fillByPosition(thread, row + i, [&](uint32_t at) { return bitsOf(coordinates[at][i]); });
        };
        m_scheduler.run(uint32_t(results.size()),
                        {.context = &context, .vertices = pointersTo(patch.vertices), .patchInputs = &patch.shared},
                        supply, collectVertices(results));
    }

    void runGeometry(std::span<const Varyings *const> vertices, uint32_t primitiveId, std::span<Strips> results,
                     const StageContext &context) override
    {
        m_scheduler.run(uint32_t(results.size()), {.context = &context, .vertices = vertices, .strips = results},
                        supplyPrimitive(primitiveId), [&](Thread &thread) {
                            forEachLane(thread.abandoned,
                                        [&](unsigned lane) { results[thread.firstPosition + lane].abandoned = true; });
                        });
    }

    void runFragments(const FragmentBatch &batch, FragmentResults &results, const StageContext &context) override
    {
        results.live = results.abandoned = results.depthWritten = results.sampleMaskWritten = 0;
        results.colourWritten = {};
        m_scheduler.run(batch.lanes, {.context = &context, .fragments = &batch}, supplyFragment,
                        [&](Thread &thread) { collectFragments(thread, results); });
    }

    void runWorkgroup(WorkgroupId id, WorkgroupId count, const StageContext &context) override
    {
        const std::array<uint32_t, 3> &size = info().workgroupSize;
        const uint32_t seed = context.monitor.settings().noiseSeed;
        m_shared.assign(m_scheduler.code().sharedBytes / 4, 0);
        for (uint32_t word = 0; seed && word < m_shared.size(); ++word)
            m_shared[word] = junk(seed, word);
        const auto supply = [&](Thread &thread, Opcode opcode, Row row) {
            for (uint32_t axis = 0, below = 1; axis < 3; below *= size[axis++]) {
                const uint32_t start = opcode == LoadGlobalInvocationId ? id[axis] * size[axis] : 0;
                if (opcode == LoadWorkgroupId || opcode == LoadNumWorkgroups)
                    thread.fill(row + axis, opcode == LoadWorkgroupId ? id[axis] : count[axis]);
                else if (opcode == LoadLocalInvocationId || opcode == LoadGlobalInvocationId)
                    fillByPosition(thread, row + axis, [&](uint32_t at) { return start + at / below % size[axis]; });
                else
                    return supplyConstant(thread, opcode, row);
            }
        };
        m_scheduler.run(size[0] * size[1] * size[2], {.context = &context, .shared = &m_shared}, supply,
                        [](Thread &) {});
    }

private:
    std::span<const Varyings *const> pointersTo(std::span<const Varyings> vertices)
    {
        m_vertices.clear();
        for (const Varyings &vertex : vertices)
            m_vertices.push_back(&vertex);
        return m_vertices;
    }

    Scheduler m_scheduler;
    std::vector<const Varyings *> m_vertices;
    Buffer m_shared;
};

} // namespace
} // namespace passlens::exec::ir

namespace passlens::exec {

Result<std::unique_ptr<StageExecutor>> loadIr(const Shader &shader)
{
    Result<ir::Code> code = ir::decode(shader);
    if (!code)
        return code.error();
    return std::unique_ptr<StageExecutor>(std::make_unique<ir::IrExecutor>(std::move(*code)));
}

} // namespace passlens::exec
