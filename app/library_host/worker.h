#pragma once

#include "compiler/input/host/socket.h"

namespace passlens::host {

/// Does jobs until PassLens hangs up, or one of them goes past its quota or crashes.
[[noreturn]] void serve(const Socket &socket);

} // namespace passlens::host
