#pragma once

#include "compiler/input/input.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

#define VERIFY_HAS(text, part)                                                                                         \
    do {                                                                                                               \
        const std::string &searched = text;                                                                            \
        QVERIFY2(searched.find(part) != std::string::npos, searched.c_str());                                          \
    } while (false)

namespace passlens {

inline std::string replaced(const std::string &text, const char *from, const char *to)
{
    return QByteArray::fromStdString(text).replace(from, to).toStdString();
}

inline std::vector<uint32_t> wordsOf(const SourceFile &file, const InputOptions &options = {})
{
    const LoadedInput loaded = loadInput(file, options);
    return loaded.module ? loaded.module->words : std::vector<uint32_t>();
}

inline std::string bytesOf(const std::vector<uint32_t> &words)
{
    return {reinterpret_cast<const char *>(words.data()), words.size() * sizeof(uint32_t)};
}

inline std::string problemsOf(const SourceFile &file, const InputOptions &options = {})
{
    std::string text;
    for (const Diagnostic &diagnostic : loadInput(file, options).diagnostics)
        text += (text.empty() ? "" : "\n") + toString(diagnostic);
    return text;
}

inline const Line &lineWith(const Listing &listing, std::string_view text)
{
    const auto has = [&](const Line &line) { return listing.textOf(line).find(text) != text.npos; };
    return listing.lines.at(
        size_t(std::find_if(listing.lines.begin(), listing.lines.end(), has) - listing.lines.begin()));
}

class Folder
{
public:
    std::string path(const QString &name) const { return m_folder.filePath(name).toStdString(); }
    SourceFile write(const QString &name, const QByteArray &bytes) const
    {
        QDir().mkpath(QFileInfo(m_folder.filePath(name)).path());
        QFile file(m_folder.filePath(name));
        if (file.open(QIODevice::WriteOnly))
            file.write(bytes);
        return {path(name), bytes.toStdString()};
    }

private:
    QTemporaryDir m_folder;
};

} // namespace passlens
