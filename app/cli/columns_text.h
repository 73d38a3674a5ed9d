#pragma once

#include "compiler/listing/listing.h"

namespace passlens {

/// Two listings in different languages side by side under their titles, with like lines facing each other.
std::string columnsText(std::string_view leftTitle, const Listing &left, std::string_view rightTitle,
                        const Listing &right);

} // namespace passlens
