#pragma once

#include "compiler/exec/draw/program.h"
#include "compiler/exec/program/reflection.h"
#include "compiler/pipeline/compilation.h"

namespace passlens::exec {

constexpr Text mesaCannotRun =
    TR_NOOP("Run", "what Mesa's driver prints can be read, but not executed; choose a profile "
                   "such as gen9 to run the shader");

struct StepRef
{
    Stage stage = Stage::Vertex;
    int step = 0;

    friend bool operator==(const StepRef &, const StepRef &) = default;
};

/// The code of every stage at one point of a compilation, such that the stages fit together.
struct Moment
{
    std::array<int, 6> steps{-1, -1, -1, -1, -1, -1}; ///< By stage, a step that can be executed. -1 for no such stage.
    std::optional<StepRef> cause{}; ///< The step that led here from the moment before. The first has none.
};

/// Every moment at which the code differs from that of the one before: the first IR, each step that changes the IR or
/// the TGSI, and each width of Intel assembly. A failed compilation has those before the failure. Without IR in every
/// stage there are none.
std::vector<Moment> findMoments(const Compilation &compilation);
/// The index of the moment that shows a step's code, or else that of the last step before it that can be executed.
size_t momentOf(std::span<const Moment> moments, StepRef step);
/// The moment at which every stage has its last IR.
Moment lastIrMoment(const Compilation &compilation);
/// A moment for each width that was emitted. A stage without that width has its narrowest.
std::vector<Moment> assemblyMoments(const Compilation &compilation);

/// A compilation's code at one moment, loaded into executors. One thread at a time may use it.
class Snapshot
{
public:
    /// Takes the stages that have not changed from `previous`. A diagnostic says why some code cannot be executed.
    static Result<Snapshot> load(const Compilation &compilation, const Moment &moment,
                                 const Snapshot *previous = nullptr);

    /// The program points into the resources. Bind again after replacing one of them.
    Program bind(const Reflection &reflection, Resources &resources) const;
    /// The IR at this moment, or that from which the assembly was made. Null if there is no such stage.
    const Shader *shader(Stage stage) const { return m_shaders[size_t(stage)].get(); }
    const Moment &moment() const { return m_moment; }

private:
    Moment m_moment;
    std::array<std::shared_ptr<const Shader>, 6> m_shaders;
    Program m_program; ///< Without bindings.
};

} // namespace passlens::exec
