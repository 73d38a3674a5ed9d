#include "heading.h"

#include "compiler/intel/select/urb_layout.h"

#include <QRegularExpression>

using namespace passlens;

namespace {

/// `line` is a slot, a location's name and its components.
void addSlot(Heading::Places &places, const QStringList &line)
{
    uint32_t location = 0;
    while (intel::slotName(location) != line[1].toStdString())
        ++location;
    const unsigned inHeader = location == SlotLayer       ? 1
                              : location == SlotViewport  ? 2
                              : location == SlotPointSize ? 3
                                                          : 0;
    for (const QChar letter : line[2]) {
        const auto component = unsigned(QString("xyzw").indexOf(letter));
        places[4 * location + component] = 4 * line[0].toUInt() + component + inHeader;
    }
}

} // namespace

Heading::Heading(const std::vector<std::string> &lines)
{
    for (const std::string &line : lines)
        m_lines << QString::fromStdString(line);
}

QList<QStringList> Heading::all(const QString &pattern) const
{
    const QRegularExpression expression(QRegularExpression::anchoredPattern(pattern));
    QList<QStringList> found;
    for (const QString &line : m_lines) {
        if (const QRegularExpressionMatch match = expression.match(line); match.hasMatch())
            found << match.capturedTexts().mid(1);
    }
    return found;
}

unsigned Heading::number(const QString &pattern, int capture) const
{
    return all(pattern).value(0).value(capture).toUInt();
}

Heading::Places Heading::vertexPlaces(const QString &side) const
{
    Places places;
    for (const QStringList &line : all(R"(URB slot (\d+): )" + side + R"( (\w+)\.(\w+))"))
        addSlot(places, line);
    for (const QStringList &line : all("URB slots 2-3: " + side + R"( first (\d) dwords clip, last (\d) cull)")) {
        for (unsigned index = 0; index < line[0].toUInt(); ++index)
            places[4 * SlotClipDistance0 + index] = 8 + index;
        for (unsigned index = 0; index < line[1].toUInt(); ++index)
            places[4 * SlotCullDistance0 + index] = 15 - index;
    }
    return places;
}

Heading::Places Heading::patchPlaces(const QString &side) const
{
    Places places;
    for (const QStringList &line : all(R"(patch slot (\d+): )" + side + R"( (\w+)\.(\w+))"))
        addSlot(places, line);
    for (const QStringList &line : all(R"(patch dwords ([\d ]+): (\w+) levels)")) {
        uint32_t word = 4 * (line[1] == "outer" ? SlotTessLevelOuter : SlotTessLevelInner);
        for (const QString &dword : line[0].split(' '))
            places[word++] = dword.toUInt();
    }
    return places;
}
