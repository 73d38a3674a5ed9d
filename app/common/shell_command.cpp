#include "app/common/shell_command.h"

#include <QRegularExpression>

namespace passlens {
namespace {

/// For printf's %b. What a clipboard or a terminal would change, such as a tab, becomes a number.
QString escaped(std::string_view bytes)
{
    QString text;
    for (const char c : bytes) {
        if (c == '\n' || (c >= ' ' && c <= '~' && c != '\\'))
            text += c;
        else
            text += QString::asprintf("\\0%03o", uint8_t(c));
    }
    return text;
}

} // namespace

ShellCommand::ShellCommand(const QString &program) : m_words{quoted(program)} {}

QString ShellCommand::quoted(QString word)
{
    static const QRegularExpression plain(R"(\A[\w@%+:,./-][\w@%+=:,./-]*\z)");
    return plain.match(word).hasMatch() ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

void ShellCommand::add(const QStringList &words)
{
    std::ranges::transform(words, std::back_inserter(m_words), quoted);
}

QString ShellCommand::bring(const QString &name, std::string_view bytes)
{
    // A folder for each lets files keep their names, which may be alike.
    const QString folder = QString(R"("$d"/%1)").arg(m_preparations.size() + 1);
    const QString path = folder + '/' + quoted(name);
    m_preparations << "mkdir " + folder + " && printf %b " + quoted(escaped(bytes)) + " >" + path;
    return path;
}

QString ShellCommand::text() const
{
    const QString command = m_words.join(' ');
    if (m_preparations.isEmpty())
        return command;
    return R"((d=$(mktemp -d) && trap 'rm -r "$d"' EXIT &&)"
           "\n" +
           m_preparations.join(" &&\n") + " &&\n" + command + ')';
}

} // namespace passlens
