#pragma once

#include "compiler/exec/eu/assembly.h"
#include "compiler/exec/eu/platform.h"

#include <span>

namespace passlens::exec::eu {

/// The first rule that the code breaks, with its line. Many of them iga64 does not check.
std::optional<Diagnostic> validateAssembly(std::span<const Inst> code, const Platform &platform);

// Parts of the above. The scoreboard's takes code whose branches are valid.
using Complaint = std::optional<Message>;
Complaint checkGeneration(const Inst &inst, const Platform &platform);
std::optional<Diagnostic> validateBranches(std::span<const Inst> code);
std::optional<Diagnostic> validateScoreboard(std::span<const Inst> code, const Platform &platform);

} // namespace passlens::exec::eu
