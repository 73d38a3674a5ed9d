#include "views/state/compile_options.h"

namespace passlens {

int CompileOptions::count() const
{
    return int(input.includeFolders.size() + input.defines.size() + specialisations.size()) + !input.entry.empty() +
           input.stage.has_value() + input.api.has_value() + patchVertices.has_value();
}

} // namespace passlens
