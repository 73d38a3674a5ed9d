#pragma once

#include "compiler/support/result.h"

namespace passlens::page {

/// The page's frame, style and scripts around its data. The data is deflated and in base64, so that none of its bytes
/// can be taken for markup. `notice` shows until the scripts have started.
Result<std::string> wrapInHtml(std::string_view title, std::string_view notice, std::string_view data);

} // namespace passlens::page
