#pragma once

#include "compiler/driver/shader_interface.h"

namespace passlens::driver {

/// The GLSL of a vertex or tessellation shader that Vulkan needs and the user has not given. Mesa links the stages, so
/// it reads every output of `previous` and gives every input of `next` a value of its own that is not a constant.
/// Either may be null.
Result<std::string> writeStandIn(Stage stage, const ShaderInterface *previous, const ShaderInterface *next,
                                 uint32_t patchVertices);

} // namespace passlens::driver
