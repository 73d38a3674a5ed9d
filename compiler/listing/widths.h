#pragma once

#include "compiler/listing/step.h"

namespace passlens {

// A back end compiles the last IR once for each SIMD width. The steps of one width follow those of another, but do not
// build on them.

/// Whether a Ref means the same after both steps.
inline bool sharesIds(const Step &a, const Step &b)
{
    return a.language == b.language && a.simdWidth == b.simdWidth;
}

/// The step whose code this one started from, or -1 for the first.
int stepBefore(std::span<const Step> steps, int step);
/// Those that have steps, narrowest first. One that was abandoned has no assembly.
std::vector<int> attemptedWidths(std::span<const Step> steps);
/// The same pass at another width, or the last step there if it did not get as far. The step itself if it is not of
/// machine code, or the width was not tried.
int stepAtWidth(std::span<const Step> steps, int step, int width);
/// The widest that is no wider than `width`, or else the narrowest. Null if there are none.
const Assembly *assemblyNear(std::span<const Assembly> assemblies, int width);

} // namespace passlens
