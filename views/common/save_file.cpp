#include "views/common/save_file.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>

namespace passlens {

std::optional<QString> saveFile(const QString &path, std::string_view bytes)
{
    // QSaveFile would rename its draft over a device, and for root over a read-only file.
    const QFileInfo old(path);
    if (old.exists() && !old.isFile())
        return QCoreApplication::translate("SaveFile", "It is a folder, a pipe or a device.");
    if (old.exists() && !old.permissions().testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther))
        return QCoreApplication::translate("SaveFile", "The file is read-only.");
    // In Qt 6.4, commit() overlooks a failure to write its buffer, and puts a cut-off file in the old one's place.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return file.errorString();
    while (!bytes.empty()) { // A write that fills the disk is only short. The next one says why.
        const qint64 written = file.write(bytes.data(), qint64(bytes.size()));
        if (written <= 0)
            return file.errorString();
        bytes.remove_prefix(size_t(written));
    }
    return file.commit() ? std::nullopt : std::optional(file.errorString());
}

} // namespace passlens
