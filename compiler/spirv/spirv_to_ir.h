#pragma once

#include "compiler/input/input.h"

#include <map>

namespace passlens {

class Shader;

/// A specialisation constant's id, and its value as the user wrote it.
using Specialisations = std::map<uint32_t, std::string>;

bool hasSpecialisationConstant(const SpirvModule &module, uint32_t id);

/// Translates one entry point and the functions that it calls. What is unsupported is refused by name.
Result<std::unique_ptr<Shader>> spirvToIr(const SpirvModule &module, const EntryPoint &entryPoint,
                                          const Specialisations &specialisations);

} // namespace passlens
