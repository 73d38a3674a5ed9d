#pragma once

#include "compiler/exec/stage/stage_executor.h"
#include "compiler/support/result.h"

namespace passlens::exec {

/// Runs valid IR of any step. The executor does not refer to the shader.
Result<std::unique_ptr<StageExecutor>> loadIr(const Shader &shader);

} // namespace passlens::exec
