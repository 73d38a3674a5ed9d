#pragma once

#include "compiler/support/result.h"
#include "compiler/tgsi/program.h"

namespace passlens {
class Shader;
struct Profile;
} // namespace passlens

// In the order in which they run. Those that edit a program say whether they changed it; tgsi.cpp describes each.
namespace passlens::tgsi {

Result<Program> translate(const Shader &shader, const Profile &profile, const Shader *previous = nullptr);
bool declareIoArrays(Program &program, const Profile &profile);
bool foldSources(Program &program, const Profile &profile);
bool removeDeadCode(Program &program, const Profile &profile);
bool foldDestinations(Program &program, const Profile &profile);
bool packImmediates(Program &program, const Profile &profile);
bool allocateTemporaries(Program &program, const Profile &profile);

} // namespace passlens::tgsi
