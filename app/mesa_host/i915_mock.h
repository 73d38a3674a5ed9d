#pragma once

#include "compiler/profile/mesa_platforms.h"

namespace passlens::driver {

/// From now on libdrm lists one device, which is this GPU. Returns false, with errno set, if it cannot be made.
bool plugInMockDevice(const MesaPlatform &platform);

} // namespace passlens::driver
