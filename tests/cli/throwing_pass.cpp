#include "compiler/passes/common/pass.h"

#include <stdexcept>

namespace passlens {

/// The linker takes this in place of the library's pass of that name, so the product needs no hook.
extern const Pass optUndef = {
    "opt_undef", [](Shader &, PassContext &) -> bool { throw std::out_of_range("half done"); }, NoAnalyses, {}};

} // namespace passlens
