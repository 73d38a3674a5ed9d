#pragma once

#include <string>

namespace passlens {

/// The words that an editor colours, parted by spaces.
struct Keywords
{
    std::string reserved;
    std::string types;
    std::string functions;
};

const Keywords &glslKeywords();
const Keywords &hlslKeywords();

} // namespace passlens
