#pragma once

#include "compiler/pipeline/compilation.h"

namespace passlens {

/// A loop, in a listing that no compiler made. Value N is defined on source line N, by the line whose key is N.
///
///     b1: %1 = const; %2 = neg %1; then `padding` lines that define %100, %101, ...
///     b2: %3 = phi b1: %1, b3: %4; if %3
///     b3: %4 = add %3, %2; back to b2
///     b4: %5 = store %3
struct MadeUpLoop
{
    int padding = 0;
    bool folded = false; ///< %2 is gone, and %4 is `add %3, %1`.
};

Listing listLoop(MadeUpLoop loop);

/// import, idle, idle, fold, idle; the first is a group of its own.
std::shared_ptr<const Compilation> madeUpCompilation(int padding = 0);

constexpr int foldStep = 3;

inline Ref valueRef(Id id)
{
    return {Ref::Kind::Instruction, id};
}

} // namespace passlens
