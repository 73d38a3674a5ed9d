#pragma once

#include "views/common/theme.h"

#include <QLocale>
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
    bool denseNumbers = false;
    bool projector = false;
    QString language;          ///< Such as de or zh_CN. Empty is the desktop's.
    QList<QStringList> recent; ///< The files of each pipeline, newest first.
    QStringList profileFiles;  ///< Newest first.
    QString mesaDriver;        ///< Empty is the installed one.

    /// Whose translations the window shows.
    QLocale locale() const { return language.isEmpty() ? QLocale() : QLocale(language); }
    void addRecent(const QStringList &paths);
    void addProfileFile(const QString &path);
};

QString userSettingsPath();
/// Where windows keep what has to outlast a crash.
QString userRecoveryFolder();
/// A file in another format gives the defaults.
Settings loadSettings(const QString &path);
/// Leaves a file in a newer format as it is. On failure it leaves the old one too, and gives the cause.
std::optional<QString> saveSettings(const Settings &settings, const QString &path);

} // namespace passlens
