#pragma once

#include "compiler/compare/comparison.h"

namespace passlens {

/// Null if the compilation did not get as far as having this stage.
const StageResult *findStageResult(const Compilation &compilation, Stage stage);

/// Remembers the fingerprint of each step that it is asked for. The stages must outlive it.
class StepFingerprints
{
public:
    size_t of(const StageResult &stage, int step);
    void forget(const Compilation &compilation);

private:
    std::map<const Step *, size_t> m_known;
};

/// The assemblies of equal width, or the narrowest of each side if they share no width. None if a side has no code.
std::vector<Sides<const Assembly *>> pairAssemblies(const Sides<const StageResult *> &stages);
/// The first and then the last IR of one side, each with the like NIR of the other. None unless the sides have those.
std::vector<Sides<int>> pairIrWithNir(const Sides<const StageResult *> &stages);
/// Pairs the runs of the same pass in the same group, IR with NIR, and the steps that write the assembly. `differs` is
/// left false.
std::vector<AlignedStep> alignSteps(const Sides<const StageResult *> &stages);
bool codeDiffers(const Sides<const StageResult *> &stages, const AlignedStep &row, StepFingerprints &fingerprints);
bool sameAssembly(const Sides<const StageResult *> &stages, StepFingerprints &fingerprints);

/// The step of a row: the first side's, if that runs it.
const Step &stepOf(const Sides<const StageResult *> &stages, const AlignedStep &row);
/// Equal for the like steps of two compilations.
size_t placeOf(const Step &step);

} // namespace passlens
