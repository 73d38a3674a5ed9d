#pragma once

class QLocale;

namespace passlens {

/// Loads our catalogue and Qt's for the first of the locale's languages that PassLens has. Call it before any widget
/// is made.
void installTranslations(const QLocale &locale);

} // namespace passlens
