#pragma once

#include "compiler/support/diagnostic.h"
#include "views/common/theme.h"

#include <QIcon>

namespace passlens {

inline QIcon severityIcon(Severity severity)
{
    return severity == Severity::Warning ? themedIcon("warning", &Theme::warning)
                                         : themedIcon("error", &Theme::removed);
}

} // namespace passlens
