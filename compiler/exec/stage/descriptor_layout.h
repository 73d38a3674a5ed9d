#pragma once

#include "compiler/ir/shader.h"

#include <map>

namespace passlens::exec {

/// Where a variable's descriptors lie in the Bindings.
struct DescriptorRange
{
    uint32_t first = 0;
    uint32_t firstSampler = 0;
    uint32_t count = 0;
};

/// By variable id. It follows assign_bindings, and numbers the variables that this has not seen yet after the others.
std::map<Id, DescriptorRange> layOutDescriptors(const Shader &shader);

} // namespace passlens::exec
