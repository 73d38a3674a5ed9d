#pragma once

#include "compiler/support/api.h"

#include <QString>

namespace passlens {

/// The window keeps the API among the options, and apart from the SPEC.
QString withoutApi(const QString &spec);
QString withApi(const QString &spec, Api api);
bool namesApi(const QString &spec);
/// A profile's file has one name in the window, however it was given.
QString absoluteSpec(const QString &spec);
/// With the name of a profile's file in place of its path.
QString shortSpec(const QString &spec);
/// Shorter still, for a narrow place. It keeps both ends.
QString abridgedSpec(const QString &spec);
/// What a change of profile costs, such as "3 more instructions".
QString instructionsGained(int count);

/// Those of the built-in profiles have translations.
QString translatedDescription(const std::string &description);

} // namespace passlens
