#include "app/common/settings.h"

#include <QSettings>
#include <QStandardPaths>

namespace passlens {
namespace {

template <typename T>
void putFirst(QList<T> &list, const T &entry)
{
    list.removeAll(entry);
    list.prepend(entry);
    list = list.mid(0, Settings::maxRecent);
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

void saveSettings(const Settings &settings, const QString &path)
{
    QSettings file(path, QSettings::IniFormat);
    if (file.value("format").toInt() > Settings::formatVersion)
        return;
    file.clear();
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

} // namespace passlens
