#pragma once

#include "compiler/input/host/job.h"

// The tasks that need only SPIRV-Tools' core. Both sides have them, since a small module is not worth sending.
namespace passlens::host {

Answer validate(const Job &job);
Answer disassemble(const Job &job);

} // namespace passlens::host
