#pragma once

#include <cstdint>
#include <vector>

namespace passlens {

/// To fill the OutputPatch of a patch constant function, glslang calls a hull shader again for each control point, but
/// with new locals as arguments that nothing has set. This passes the arguments of the first call instead.
void mendOutputPatch(std::vector<uint32_t> &words);

} // namespace passlens
