#pragma once

#include <cstdint>
#include <string>

namespace passlens {

/// Makes one to three small changes to IR text, as a careless or curious author might. Equal seeds give equal changes.
std::string mutateIr(const std::string &text, uint32_t seed);

} // namespace passlens
