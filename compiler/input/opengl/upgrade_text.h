#pragma once

#include "compiler/input/opengl/upgrade_plan.h"

namespace passlens {

/// A file's text for the compiled version, with every line where it was. Its #version stays as it is.
std::string upgradeText(std::string_view text, const UpgradePlan &plan, const NameUses &uses, Changes &changes);

} // namespace passlens
