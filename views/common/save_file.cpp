#include "views/common/save_file.h"

#include <QSaveFile>

namespace passlens {

std::optional<QString> saveFile(const QString &path, std::string_view bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), qint64(bytes.size())) < 0 || !file.commit())
        return file.errorString();
    return std::nullopt;
}

} // namespace passlens
