#pragma once

#include "views/common/theme.h"

#include <QStringList>

#include <optional>

namespace passlens {

/// What the window remembers between runs. Only main() reads and writes the user's file.
struct Settings
{
    static constexpr int formatVersion = 1;
    static constexpr int maxRecent = 10;

    QByteArray geometry;
    QByteArray layout;
    std::optional<bool> dark; ///< Until the user chooses, the desktop does.
    int codeSize = Appearance::defaultCodeSize;
    QList<QStringList> recent; ///< The files of each pipeline, newest first.
    QStringList profileFiles;  ///< Newest first.
    QString mesaDriver;        ///< Empty is the installed one.

    void addRecent(const QStringList &paths);
    void addProfileFile(const QString &path);
};

QString userSettingsPath();
/// A file in another format gives the defaults.
Settings loadSettings(const QString &path);
/// Leaves a file in a newer format as it is.
void saveSettings(const Settings &settings, const QString &path);

} // namespace passlens
