#include "views/machine/machine_wording.h"

#include "views/common/text.h"
#include "views/common/theme.h"

#include <algorithm>

namespace passlens {
namespace {

using Kind = RegisterAccess::Kind;

QString faint(const QString &text)
{
    return QString("<span style='color:%1'>%2</span>").arg(theme().faint.name(), text.toHtmlEscaped());
}

QString cell(const QString &html, bool isNumber = false)
{
    return QString("<td align='%1' style='white-space:pre; padding-right:12px'>%2</td>")
        .arg(isNumber ? "right" : "left", html);
}

} // namespace

QString MachineWording::nameOf(const Listing &listing, RegisterPick pick)
{
    const RegisterUsage &usage = *registerUsageOf(listing);
    const RegisterAccess &access = usage.accesses[pick.access];
    if (pick.onlyRegister >= 0)
        return toQString(usage.registers[pick.onlyRegister].name);
    if (access.token < 0 || access.kind == Kind::Arrival)
        return toQString(usage.bytesText(pick.access, 0)).section('[', 0, 0);
    return toQString(listing.textOf(listing.lines[access.line], listing.tokens[access.token]));
}

QString MachineWording::roleOf(const Listing &listing, RegisterUse use)
{
    const RegisterAccess &access = registerUsageOf(listing)->accesses[use.access];
    if (access.kind == Kind::Arrival)
        return use.sameValue ? tr("payload") : tr("old payload");
    if (!use.sameValue)
        return access.defines() ? tr("other write") : tr("other read");
    if (access.token < 0)
        return access.defines() ? tr("implicit write") : tr("implicit read");
    const Token &token = listing.tokens[access.token];
    return access.defines()                     ? tr("definition")
           : token.role == TokenRole::Condition ? tr("condition")
                                                : tr("operand %1").arg(token.operand);
}

QString MachineWording::reachOf(const Listing &listing, RegisterPick pick, std::span<const RegisterUse> uses)
{
    const RegisterUsage &usage = *registerUsageOf(listing);
    const auto count = [&](Kind kind) {
        return std::ranges::count_if(
            uses, [&](RegisterUse use) { return use.sameValue && usage.accesses[use.access].kind == kind; });
    };
    if (const RegisterAccess &picked = usage.accesses[pick.access]; picked.defines()) {
        const auto reads = count(Kind::Read);
        const QString reach = reads == 0   ? tr("not read")
                              : reads == 1 ? tr("reaches 1 use")
                                           : tr("reaches %1 uses").arg(reads);
        return picked.kind == Kind::Arrival ? tr("from the thread payload, %1").arg(reach) : reach;
    }
    const auto writes = count(Kind::Write);
    if (writes == 0)
        return count(Kind::Arrival) > 0 ? tr("from the thread payload") : tr("nothing sets it");
    const QString reach = writes == 1 ? tr("1 definition reaches it") : tr("%1 definitions reach it").arg(writes);
    return count(Kind::Arrival) > 0 ? tr("%1, and so does the thread payload").arg(reach) : reach;
}

QString MachineWording::relationOf(const Listing &listing, RegisterPick pick, RegisterUse use)
{
    const RegisterUsage &usage = *registerUsageOf(listing);
    const RegisterAccess &access = usage.accesses[use.access];
    const QString bytes = toQString(usage.bytesText(use.access, bytesInMask));
    const QString action = access.kind == Kind::Arrival ? tr("The thread starts with %1 in its payload.").arg(bytes)
                           : access.defines()           ? tr("It writes %1.").arg(bytes)
                                                        : tr("It reads %1.").arg(bytes);
    const QString relation = use.access == pick.access ? tr("This is the operand that you picked.")
                             : !use.sameValue   ? tr("It shares bytes with the picked operand, but not its value.")
                             : access.defines() ? tr("This value reaches the picked use.")
                             : usage.accesses[pick.access].defines() ? tr("The picked definition reaches it.")
                                                                     : tr("It gets the same value as the picked use.");
    return action + ' ' + relation;
}

QString MachineWording::pressureAt(const RegisterUsage &usage, int line)
{
    const int live = usage.pressure[line];
    const QString count = tr("Live registers: %1 of %2.").arg(live).arg(usage.limit);
    if (live > usage.limit)
        return count + ' ' + tr("That is %1 over the limit.").arg(live - usage.limit);
    return std::ranges::binary_search(usage.peaks, line) ? count + ' ' + tr("This is a peak.") : count;
}

QString MachineWording::wordHtml(const DecodedWord &word)
{
    const QString bits = "0x" + QString("%1").arg(word.bits, 8, 16, QChar('0')).toUpper();
    const QString value = word.heldIn.empty() ? bits : tr("%1, in %2").arg(bits, toQString(word.heldIn));
    QString html = QString("<tr><td colspan='4' style='white-space:pre; padding-top:6px'><b>%1</b>  %2</td></tr>")
                       .arg(translated(word.name).toHtmlEscaped(), value.toHtmlEscaped());
    for (const BitField &field : word.fields) {
        const QString range =
            field.high == field.low ? QString::number(field.low) : QString("%1:%2").arg(field.high).arg(field.low);
        html += "<tr>" + cell(faint(range), true) + cell(translated(field.name).toHtmlEscaped()) +
                cell(field.setAtRunTime ? "?" : QString::number(field.value), true) +
                cell(translated(field.meaning).toHtmlEscaped()) + "</tr>";
    }
    return html;
}

QString MachineWording::sendHtml(const DecodedSend &send)
{
    const QString title = tr("Message to the %1: %2").arg(translated(send.unit), toQString(send.summary));
    QString html = QString("<table cellspacing='0' cellpadding='1'><tr><td colspan='4' style='white-space:pre; "
                           "padding-bottom:4px'><b>%1</b></td></tr><tr>")
                       .arg(title.toHtmlEscaped()) +
                   cell(faint(tr("Bits")), true) + cell(faint(tr("Field"))) + cell(faint(tr("Value")), true) +
                   cell(faint(tr("Meaning"))) + "</tr>";
    for (const DecodedWord &word : send.words)
        html += wordHtml(word);
    for (const Message &note : send.notes)
        html += "<tr><td colspan='4' style='padding-top:6px'>" + faint(translated(note)) + "</td></tr>";
    return html + "</table>";
}

QString MachineWording::methodsHtml(std::span<const Statistic> statistics)
{
    QString html;
    for (const Statistic &statistic : statistics) {
        if (*statistic.method.english != '\0') {
            const QString figure = tr("%1: %2").arg(translated(statistic.title)).arg(statistic.value);
            html += QString("<p><b>%1</b><br>%2</p>")
                        .arg(figure.toHtmlEscaped(), translated(statistic.method).toHtmlEscaped());
        }
    }
    return html;
}

} // namespace passlens
