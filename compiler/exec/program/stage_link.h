#pragma once

#include "compiler/exec/draw/program.h"

namespace passlens::exec {

/// `isLinked` says that the consumer's inputs have their final locations. Until then they are matched as the API does.
Link linkStages(const Shader &producer, const Shader &consumer, bool isLinked);

/// Sets what the rasteriser must know of the last stage before it.
void describeRasteriserInput(const Shader &producer, Program &program);

} // namespace passlens::exec
