#pragma once

#include <QStringList>

namespace passlens {

/// A command for a POSIX shell, which may bring files of its own. They last only while it runs.
class ShellCommand
{
public:
    explicit ShellCommand(const QString &program);

    /// Each stays one word, whatever is in it.
    void add(const QStringList &words);
    /// Makes the command write a file first. Gives its path, quoted, for addQuoted().
    QString bring(const QString &name, std::string_view bytes);
    void addQuoted(const QStringList &words) { m_words += words; }
    QString text() const;

    static QString quoted(QString word);

private:
    QStringList m_words;
    QStringList m_preparations;
};

} // namespace passlens
