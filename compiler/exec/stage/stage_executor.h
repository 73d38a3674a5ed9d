#pragma once

#include "compiler/exec/stage/bindings.h"
#include "compiler/exec/stage/monitor.h"
#include "compiler/ir/shader.h"

namespace passlens::exec {

/// What an executor is given with each call.
struct StageContext
{
    const Bindings &bindings;
    const DrawConstants &draw;
    Monitor &monitor;
};

using WorkgroupId = std::array<uint32_t, 3>;

/// One stage's code in any language, ready to run. The pipeline calls only the function for its stage. Results are
/// handed over empty.
///
/// A read out of bounds gives zero and such a write is dropped; both are reported. A helper invocation writes no
/// memory. Lanes take turns at an atomic operation or a store in ascending order.
class StageExecutor
{
public:
    virtual ~StageExecutor() = default;

    /// What the code tells the fixed functions: its stage, and the modes of tessellation, geometry and workgroups.
    virtual const ShaderInfo &info() const = 0;

    /// Vertex i has the index `firstIndex` + i.
    virtual void runVertices(std::span<const Varyings> attributes, uint32_t firstIndex, std::span<Varyings> results,
                             const StageContext &context) = 0;
    /// `result` has its id and info().outputVertices vertices already.
    virtual void runControl(std::span<const Varyings> vertices, Patch &result, const StageContext &context) = 0;
    virtual void runEvaluation(const Patch &patch, std::span<const Float3> coordinates, std::span<Varyings> results,
                               const StageContext &context) = 0;
    /// One result for each instance.
    virtual void runGeometry(std::span<const Varyings *const> vertices, uint32_t primitiveId, std::span<Strips> results,
                             const StageContext &context) = 0;
    virtual void runFragments(const FragmentBatch &batch, FragmentResults &results, const StageContext &context) = 0;
    virtual void runWorkgroup(WorkgroupId id, WorkgroupId count, const StageContext &context) = 0;
};

} // namespace passlens::exec
