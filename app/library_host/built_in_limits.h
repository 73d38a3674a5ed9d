#pragma once

struct TBuiltInResource;

namespace passlens::host {

/// The values of gl_Max*, by which shaders size their arrays. Both back ends can meet them.
const TBuiltInResource &builtInLimits();

} // namespace passlens::host
