#pragma once

#include "compiler/ir/neighbours.h"
#include "compiler/support/result.h"
#include "compiler/tgsi/program.h"

namespace passlens {
struct Profile;
} // namespace passlens

// In the order in which they run. Those that edit a program say whether they changed it; tgsi.cpp describes each.
namespace passlens::tgsi {

Result<Program> translate(const Shader &shader, const Profile &profile, Neighbours neighbours = {});
bool declareIoArrays(Program &program, const Profile &profile);
bool foldSources(Program &program, const Profile &profile);
bool removeDeadCode(Program &program, const Profile &profile);
bool foldDestinations(Program &program, const Profile &profile);
bool packImmediates(Program &program, const Profile &profile);
bool allocateTemporaries(Program &program, const Profile &profile);

} // namespace passlens::tgsi
