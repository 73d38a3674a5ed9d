#pragma once

#include "compiler/pipeline/leftovers.h"

// The plan meets every need of the passes and the back ends by its order. Once a user has edited it, they are checked.
namespace passlens {

/// Says what is in the way of a pass, and which pass would have removed it.
std::optional<Unmet> checkPrerequisites(std::string_view pass, const ShaderInPipeline &subject);

/// The same for the profile's back end. It spoils `copy`, which must equal the subject's shader.
std::optional<Unmet> checkBackEndPrerequisites(const ShaderInPipeline &subject, Shader &copy);

} // namespace passlens
