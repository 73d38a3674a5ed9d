#include "tests/exec_draw/fake_stage.h"

namespace passlens::exec {

Words4 wordsOf(Float4 value)
{
    return std::bit_cast<Words4>(value);
}

Float4 floatsOf(const Words4 &words)
{
    return std::bit_cast<Float4>(words);
}

Varyings vertexAt(Float4 position, Float4 value)
{
    Varyings vertex;
    vertex.locations[SlotPosition] = wordsOf(position);
    vertex.locations[0] = wordsOf(value);
    return vertex;
}

FakeStage &FakeStage::addTo(Program &program, Stage stage)
{
    const auto fake = std::make_shared<FakeStage>();
    fake->modes.stage = stage;
    program.stages[size_t(stage)].executor = fake;
    return *fake;
}

void FakeStage::runVertices(std::span<const Varyings> attributes, uint32_t firstIndex, std::span<Varyings> results,
                            const StageContext &context)
{
    for (uint32_t i = 0; i < results.size(); ++i) {
        results[i] = attributes[i];
        vertex(firstIndex + i, results[i], context);
    }
}

void FakeStage::runControl(std::span<const Varyings> vertices, Patch &result, const StageContext &)
{
    control(vertices, result);
}

void FakeStage::runEvaluation(const Patch &patch, std::span<const Float3> coordinates, std::span<Varyings> results,
                              const StageContext &)
{
    for (size_t i = 0; i < results.size(); ++i)
        results[i] = evaluation(patch, coordinates[i]);
}

void FakeStage::runGeometry(std::span<const Varyings *const> vertices, uint32_t primitiveId, std::span<Strips> results,
                            const StageContext &)
{
    for (uint32_t instance = 0; instance < results.size(); ++instance)
        geometry(vertices, primitiveId, instance, results[instance]);
}

void FakeStage::runFragments(const FragmentBatch &batch, FragmentResults &results, const StageContext &context)
{
    results.live = batch.covered;
    results.colourWritten = {};
    results.abandoned = results.depthWritten = results.sampleMaskWritten = 0;
    if (fragments)
        fragments(batch, results, context);
}

void FakeStage::runWorkgroup(WorkgroupId id, WorkgroupId, const StageContext &context)
{
    workgroup(id, context);
}

} // namespace passlens::exec
