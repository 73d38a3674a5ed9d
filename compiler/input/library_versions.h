#pragma once

#include <string>

namespace passlens {

std::string glslangVersion();
std::string spirvToolsVersion();

} // namespace passlens
