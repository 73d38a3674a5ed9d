#pragma once

#include "compiler/input/common/spirv_module.h"
#include "compiler/profile/profile.h"

namespace passlens {

/// A refusal for each feature that the entry point needs and the profile lacks under the module's API, in the order
/// of the source.
std::vector<Diagnostic> findMissingFeatures(const SpirvModule &module, const EntryPoint &entryPoint,
                                            const Profile &profile);

/// The refusal that every SPIR-V module gets under OpenGL, if the profile's version is too old to take one.
std::optional<Diagnostic> findOpenGlModuleRefusal(const Profile &profile);

} // namespace passlens
