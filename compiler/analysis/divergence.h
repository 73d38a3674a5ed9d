#pragma once

#include "compiler/ir/shader.h"

namespace passlens {

/// Why a value may differ between the invocations that execute its instruction together.
struct DivergenceCause
{
    enum class Kind : uint8_t {
        None,     ///< It is uniform.
        Source,   ///< Each invocation has its own.
        Operand,  ///< The culprit is divergent.
        Join,     ///< A phi that invocations reach by different ways. The culprit is the test that parts them.
        LeftLoop, ///< The culprit is uniform in its loop, but invocations leave that in different iterations.
        Stored,   ///< It reads a variable or a register whose content may differ.
        Call,     ///< It has come through a call, which the analysis does not follow.
    };

    Kind kind = Kind::None;
    Id culprit = 0; ///< An instruction.

    explicit operator bool() const { return kind != Kind::None; }
};

/// What may differ between the invocations of one hardware thread, in or out of SSA form. What it calls uniform never
/// differs, given that invocations which part meet again after the if, at the loop's head or after the loop.
struct Divergence
{
    /// By instruction id. The test of an if has the cause of its condition.
    std::vector<DivergenceCause> causes;
    /// By block id: the test or the call because of which only some invocations may run the block, or 0.
    std::vector<Id> partedBy;
};

/// The shader must be valid.
Divergence findDivergence(const Shader &shader);

} // namespace passlens
