#pragma once

#include <string>
#include <string_view>

namespace passlens {

/// Where a program of ours that only we start belongs, in the build as in an installation. It may not be there.
std::string helperPath(std::string_view program);

} // namespace passlens
