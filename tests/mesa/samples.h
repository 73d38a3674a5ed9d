#pragma once

#include <QFile>

namespace passlens {

inline QString samplePath(const QString &name)
{
    return "tests/mesa/logs/" + name + ".log";
}

inline QByteArray sampleLog(const QString &name)
{
    QFile file(samplePath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace passlens
