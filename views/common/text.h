#pragma once

#include "compiler/support/api.h"
#include "compiler/support/diagnostic.h"

#include <QStringList>

#include <chrono>

namespace passlens {

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

QString translated(Text text);
QString translated(const Message &message);
/// The message after its place, which has the name of the file or its whole path.
QString problemText(const Diagnostic &problem, bool wholePath = false);

/// In the order of the enum.
QStringList stageTitles();
QString apiName(Api api);

/// Such as 12 µs or 3.4 ms.
QString durationText(std::chrono::nanoseconds time);
/// Qt guesses whether a tool tip is HTML. This keeps any text literal, and lets it wrap.
QString literalToolTip(const QString &text);
/// Keeps an ampersand from becoming the mnemonic of a menu entry or tab.
QString literalLabel(QString text);

} // namespace passlens
