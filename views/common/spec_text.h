#pragma once

#include "compiler/support/api.h"

#include <QString>

namespace passlens {

/// The window keeps the API among the options, and apart from the SPEC.
QString withoutApi(const QString &spec);
QString withApi(const QString &spec, Api api);
/// With the name of a profile's file in place of its path.
QString shortSpec(const QString &spec);
/// What a change of profile costs, such as "3 more instructions".
QString instructionsGained(int count);

} // namespace passlens
