#pragma once

#include "compiler/exec/draw/draw.h"

namespace passlens::exec {

Words4 wordsOf(Float4 value);
Float4 floatsOf(const Words4 &words);
/// Its location 0 holds `value`.
Varyings vertexAt(Float4 position, Float4 value = {});

/// A stage whose code is a C++ function. Only the one for its stage is called.
class FakeStage : public StageExecutor
{
public:
    /// The program owns it.
    static FakeStage &addTo(Program &program, Stage stage);

    const ShaderInfo &info() const override { return modes; }
    void runVertices(std::span<const Varyings> attributes, uint32_t firstIndex, std::span<Varyings> results,
                     const StageContext &context) override;
    void runControl(std::span<const Varyings> vertices, Patch &result, const StageContext &context) override;
    void runEvaluation(const Patch &patch, std::span<const Float3> coordinates, std::span<Varyings> results,
                       const StageContext &context) override;
    void runGeometry(std::span<const Varyings *const> vertices, uint32_t primitiveId, std::span<Strips> results,
                     const StageContext &context) override;
    void runFragments(const FragmentBatch &batch, FragmentResults &results, const StageContext &context) override;
    void runWorkgroup(WorkgroupId id, WorkgroupId count, const StageContext &context) override;

    ShaderInfo modes;
    /// The result starts as a copy of the attributes.
    std::function<void(uint32_t index, Varyings &, const StageContext &)> vertex;
    std::function<void(std::span<const Varyings>, Patch &)> control;
    std::function<Varyings(const Patch &, Float3)> evaluation;
    std::function<void(std::span<const Varyings *const>, uint32_t id, uint32_t instance, Strips &)> geometry;
    /// Every covered lane starts as live, with nothing written.
    std::function<void(const FragmentBatch &, FragmentResults &, const StageContext &)> fragments;
    std::function<void(WorkgroupId, const StageContext &)> workgroup;
};

} // namespace passlens::exec
