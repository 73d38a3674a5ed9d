#pragma once

#include "compiler/ir/shader.h"

namespace passlens::spirv {

/// Gives AccessNonUniform to each array of descriptors that the values decorated NonUniform lead to or may lead to.
/// Front ends differ in what they decorate: an index, the pointer made with it, or the texture loaded through that.
void markNonUniformArrays(Shader &shader, std::vector<Value *> decorated);

} // namespace passlens::spirv
