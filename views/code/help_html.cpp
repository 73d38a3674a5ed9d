#include "views/code/help_html.h"

#include "views/common/text.h"
#include "views/common/theme.h"

#include <QTextDocument>

namespace passlens {
namespace {

constexpr int mostColumns = 56;

} // namespace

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
    QTextDocument unwrapped;
    unwrapped.setHtml("<table>" + rows + "</table>");
    const int width = std::min(int(unwrapped.idealWidth()), mostColumns * QFontMetrics(QFont()).horizontalAdvance('0'));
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
