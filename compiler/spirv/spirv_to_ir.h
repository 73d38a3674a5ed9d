#pragma once

#include "compiler/input/common/spirv_module.h"

namespace passlens {

class Shader;

bool hasSpecialisationConstant(const SpirvModule &module, uint32_t id);

/// Translates one entry point and the functions that it calls. What is unsupported is refused by name.
Result<std::unique_ptr<Shader>> spirvToIr(const SpirvModule &module, const EntryPoint &entryPoint,
                                          const Specialisations &specialisations);

} // namespace passlens
