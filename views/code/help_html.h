#pragma once

#include "compiler/help/help.h"

#include <QString>

namespace passlens {

/// For a tool tip or a popup. Empty for none.
QString helpHtml(const std::optional<Help> &help);
/// Its sentences alone, a line each, as plain text.
QString helpSentences(const Help &help);

} // namespace passlens
