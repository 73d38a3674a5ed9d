#include "views/code/help_html.h"

#include "views/common/text.h"
#include "views/common/theme.h"

namespace passlens {

QString helpHtml(const std::optional<Help> &help)
{
    if (!help)
        return {};
    QString rows = "<tr><td><b>" + toQString(help->title).toHtmlEscaped() + "</b></td></tr>";
    if (!help->signature.empty()) {
        rows += QString("<tr><td style=\"white-space: pre-wrap; font-family: '%1'; color: %2\">%3</td></tr>")
                    .arg(Appearance::instance().codeFont().family().toHtmlEscaped(), theme().opcode.name(),
                         toQString(help->signature).toHtmlEscaped());
    }
    for (const Message &sentence : help->sentences)
        rows += "<tr><td>" + translated(sentence).toHtmlEscaped() + "</td></tr>";
    // Left to itself, a tool tip wraps into a narrow column.
    constexpr int columns = 54;
    const int width = columns * QFontMetrics(QFont()).horizontalAdvance('0');
    return QString("<table width=\"%1\" cellspacing=\"3\">").arg(width) + rows + "</table>";
}

QString helpSentences(const Help &help)
{
    QStringList lines;
    for (const Message &sentence : help.sentences)
        lines << translated(sentence);
    return lines.join('\n');
}

} // namespace passlens
