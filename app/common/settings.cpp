#include "app/common/settings.h"

#include "views/common/save_file.h"

#include <QCoreApplication>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace passlens {
namespace {

template <typename T>
void putFirst(QList<T> &list, const T &entry)
{
    list.removeAll(entry);
    list.prepend(entry);
    list = list.mid(0, Settings::maxRecent);
}

void fill(QSettings &file, const Settings &settings)
{
    file.setValue("format", Settings::formatVersion);
    file.setValue("geometry", settings.geometry);
    file.setValue("layout", settings.layout);
    if (settings.dark)
        file.setValue("dark", *settings.dark);
    file.setValue("code_size", settings.codeSize);
    file.setValue("projector", settings.projector);
    file.setValue("dense_numbers", settings.denseNumbers);
    file.setValue("language", settings.language);
    file.setValue("profile_files", settings.profileFiles);
    file.setValue("mesa_driver", settings.mesaDriver);
    for (int i = 0; i < settings.recent.size(); ++i)
        file.setValue(QString("recent/%1").arg(i), settings.recent[i]);
}

/// On a full disk, the QSettings of Qt 6.4 leaves a cut-off file and reports no error. So it writes only a draft.
std::optional<QByteArray> iniText(const Settings &settings)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        return std::nullopt;
    QSettings draft(folder.filePath("draft.ini"), QSettings::IniFormat);
    fill(draft, settings);
    draft.sync();
    QFile written(draft.fileName());
    const QByteArray text = written.open(QIODevice::ReadOnly) ? written.readAll() : QByteArray();
    const bool isWhole = text.endsWith('\n') && std::ranges::all_of(draft.allKeys(), [&](const QString &key) {
                             return text.contains('\n' + key.section('/', -1).toUtf8() + '=');
                         });
    return isWhole ? std::optional(text) : std::nullopt;
}

} // namespace

void Settings::addRecent(const QStringList &paths)
{
    putFirst(recent, paths);
}

void Settings::addProfileFile(const QString &path)
{
    putFirst(profileFiles, path);
}

QString userSettingsPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/passlens/window.ini";
}

QString userRecoveryFolder()
{
    return QFileInfo(userSettingsPath()).dir().filePath("recovery");
}

Settings loadSettings(const QString &path)
{
    const QSettings file(path, QSettings::IniFormat);
    Settings settings;
    if (file.value("format").toInt() != Settings::formatVersion)
        return settings;
    settings.geometry = file.value("geometry").toByteArray();
    settings.layout = file.value("layout").toByteArray();
    if (file.contains("dark"))
        settings.dark = file.value("dark").toBool();
    settings.codeSize = file.value("code_size", settings.codeSize).toInt();
    settings.projector = file.value("projector").toBool();
    settings.denseNumbers = file.value("dense_numbers").toBool();
    settings.language = file.value("language").toString();
    settings.profileFiles = file.value("profile_files").toStringList();
    settings.mesaDriver = file.value("mesa_driver").toString();
    for (int i = 0; file.contains(QString("recent/%1").arg(i)); ++i)
        settings.recent << file.value(QString("recent/%1").arg(i)).toStringList();
    return settings;
}

std::optional<QString> saveSettings(const Settings &settings, const QString &path)
{
    if (QSettings(path, QSettings::IniFormat).value("format").toInt() > Settings::formatVersion)
        return std::nullopt;
    const std::optional<QByteArray> text = iniText(settings);
    if (!text)
        return QCoreApplication::translate("Settings", "No temporary file could be written.");
    QDir().mkpath(QFileInfo(path).path());
    return saveFile(path, text->toStdString());
}

} // namespace passlens
