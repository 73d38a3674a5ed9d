#pragma once

#include "compiler/analysis/divergence.h"
#include "compiler/follow/control_graph.h"

namespace passlens {

struct StageResult;

/// What may differ between the invocations of a thread, in terms of a listing's lines and blocks.
struct DivergenceMarks
{
    /// Where the marks come from, or why there are none.
    enum class Basis : uint8_t {
        Analysis,   ///< Of this IR.
        LastIr,     ///< A back end's branches take after the IR that they came from. Values have no marks.
        Mesa,       ///< Its `div` and `con`.
        NotPrinted, ///< NIR without those.
        InvalidIr,
        Language, ///< Nothing is known in this one.
    };

    struct Verdict
    {
        bool isKnown = false; ///< Only a value or a branch has one.
        bool isDivergent = false;
        DivergenceCause::Kind cause = DivergenceCause::Kind::None; ///< Only the analysis gives one.
        int culprit = -1;                                          ///< A line.
    };

    Basis basis = Basis::Language;
    // These are empty if there are no marks.
    std::vector<Verdict> lines{};
    std::vector<bool> branchesApart{}; ///< By block: invocations may leave it by different edges.
    std::vector<int> partedAt{};   ///< By block: that whose branch or call lets only some invocations come here, or -1.
    std::vector<bool> leftApart{}; ///< By loop: invocations may leave it in different iterations.
};

/// `listing` is that of the step.
DivergenceMarks markDivergence(const StageResult &stage, int step, const Listing &listing, const ControlGraph &graph);
/// From what Mesa has printed in its NIR.
DivergenceMarks readDivergence(const Listing &listing, const ControlGraph &graph);

} // namespace passlens
