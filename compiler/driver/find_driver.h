#pragma once

#include "compiler/support/result.h"

namespace passlens::driver {

/// The path of passlens-mesa-host, which lies in libexec/passlens beside the running program's folder.
Result<std::string> findHost();

/// The library to load for a platform. `choice` is a library, an ICD manifest, or a folder that Mesa was built or
/// installed in. If it is empty, the result is a bare name, which the dynamic linker searches for.
Result<std::string> findLibrary(const std::string &choice, std::string_view platform);

} // namespace passlens::driver
