#pragma once

#include "compiler/support/origin.h"

#include <optional>

namespace passlens::mesa {

struct RegisterName
{
    size_t length = 0;
    Id id = 0;
};

/// The `g12` of `g12.4<0,1,0>F`. The id of a general register is its number.
std::optional<RegisterName> leadingRegister(std::string_view text);

} // namespace passlens::mesa
