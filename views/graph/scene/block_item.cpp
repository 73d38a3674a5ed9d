#include "views/graph/scene/block_item.h"

#include "views/common/compact_line.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/graph/scene/graph_metrics.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>
#include <QStyleOptionGraphicsItem>

namespace passlens {
namespace {

constexpr int maxColumns = 64;
constexpr int usualRows = 12;
constexpr int fewestRows = 7;
constexpr int gutter = 16;
constexpr int padding = 7;
constexpr qreal radius = 5;
constexpr qreal sheetOffset = 3; // A region looks like a pile of blocks.

QString changedText()
{
    return QCoreApplication::translate("BlockItem", "changed");
}

/// A long block is as wide as most of its lines, judged from a sample; the few others are cut short.
int columnsForLines(const Listing &listing, const std::vector<int> &lines)
{
    std::vector<int> widths{0};
    for (size_t i = 0; i < lines.size(); i += 1 + lines.size() / 30)
        widths.push_back(int(CompactLine(listing, lines[i]).text().size()));
    std::ranges::sort(widths);
    return lines.size() <= usualRows ? widths.back() : widths[widths.size() * 9 / 10];
}

QSize sizeOf(const Listing &listing, const BlockContent &block)
{
    int columns = std::max(int(block.title.size() + changedText().size()) + 2, columnsForLines(listing, block.lines));
    // Coarse widths let neighbouring steps share a layout, so that the blocks stay where they are.
    columns = listing.blocks.size() == 1 && block.lines.size() > usualRows
                  ? maxColumns
                  : std::min((columns + 3) / 4 * 4, maxColumns);

    return {gutter + int(std::ceil(columns * graphMetrics().advance)) + padding,
            graphMetrics().title + (block.rows == 0 ? 0 : block.rows * graphMetrics().row + 6)};
}

std::vector<char> signsOf(const Listing &listing, const Diff *diff)
{
    std::vector<char> signs(listing.lines.size());
    for (size_t i = 0; diff && i < diff->rows.size(); ++i) {
        if (const DiffRow &row = diff->rows[i]; row.after >= 0 && row.kind != DiffRow::Kind::Same)
            signs[row.after] = row.before < 0 ? '+' : '*';
    }
    return signs;
}

/// `blocks` has the lines of each block of the region.
void summarise(BlockContent &region, const Listing &listing, std::span<const std::pair<int, int>> blocks)
{
    int instructions = 0;
    std::vector<uint32_t> ends; // The source lines on which blocks end. Other instructions may have come from afar.
    for (const auto &[first, end] : blocks) {
        if (first == end)
            continue;
        region.hiddenLines = {region.hiddenLines.second == 0 ? first : region.hiddenLines.first, end};
        instructions += end - first - (listing.lines[first].kind == LineKind::Label);
        if (const SourceLocation source = sourceOf(listing.lines[end - 1]); source.line != 0 && source.file == 0)
            ends.push_back(source.line);
    }
    region.labelLine = region.hiddenLines.second == 0 ? -1 : region.hiddenLines.first;
    region.summary << QCoreApplication::translate("BlockItem", "%L1 blocks, %L2 instructions")
                          .arg(blocks.size())
                          .arg(instructions);
    if (!ends.empty()) {
        const auto [low, high] = std::ranges::minmax(ends);
        region.summary
            << (low == high ? QCoreApplication::translate("BlockItem", "Branches on line %1").arg(low)
                            : QCoreApplication::translate("BlockItem", "Branches on lines %1–%2").arg(low).arg(high));
    }
    region.summary << QCoreApplication::translate("BlockItem", "Click to unfold");

    // A size that seldom changes lets neighbouring steps share a layout.
    constexpr int usualColumns = 36;
    const QFontMetricsF metrics(graphMetrics().font);
    qreal width = usualColumns * graphMetrics().advance;
    for (const QString &row : region.summary)
        width = std::max(width, metrics.horizontalAdvance(row));
    region.size = {qCeil(width) + 2 * padding,
                   graphMetrics().title + int(region.summary.size()) * graphMetrics().row + 6};
}

} // namespace

void BlockContent::limitRows(int most)
{
    const int kept = std::min(rows, most);
    size.rheight() -= (std::exchange(rows, kept) - kept) * graphMetrics().row;
}

void BlockContent::hideCode()
{
    constexpr int fewestColumns = 6;
    rows = 0;
    summary.clear();
    if (isRegion())
        title += QString(" (%L1)").arg(run.count);
    changed = false;
    const qreal name = graphMetrics().advance * std::max(int(title.size()) + 1, fewestColumns);
    size = {int(std::ceil(name)) + 2 * padding, graphMetrics().title};
}

void BlockContent::addNote(bool above, qreal width)
{
    constexpr int coarseness = 24;
    // The last row keeps clear of the rounded corners.
    const bool endsWithNote = notesBelow > 0 || (notesAbove > 0 && rows == 0);
    size.rheight() += graphMetrics().row + (!endsWithNote && (!above || rows == 0) ? 3 : 0);
    size.setWidth(std::max(size.width(), int(std::ceil(width / coarseness)) * coarseness));
    ++(above ? notesAbove : notesBelow);
}

void BlockContent::addIndent(int width)
{
    indent += width;
    size.rwidth() += rows == 0 ? 0 : width;
}

std::vector<BlockContent> blockContents(const Listing &listing, const BlockFolding &folding, const Diff *diff, int room)
{
    const int maxRows = listing.blocks.size() == 1
                            ? std::max((room - graphMetrics().title - 6) / graphMetrics().row, fewestRows)
                            : usualRows;
    const std::vector<char> signs = signsOf(listing, diff);
    const std::vector<std::pair<int, int>> lines = linesOfBlocks(listing);
    std::vector<BlockContent> contents;
    for (const BlockRun run : folding.nodes()) {
        const ListingBlock &block = listing.blocks[run.first];
        BlockContent &content = contents.emplace_back();
        content.run = run;
        content.id = block.id;
        content.title = toQString(block.label);
        if (content.isRegion())
            content.title += " …"; // With its last label it would read as a range, but labels are not in order.
        if (!block.function.empty() && (run.first == 0 || listing.blocks[run.first - 1].function != block.function))
            content.title += " · " + toQString(block.function);
        for (int i = run.first; diff && !content.changed && i < run.end(); ++i)
            content.changed = std::ranges::binary_search(diff->changedBlocks, listing.blocks[i].id);
        if (content.isRegion()) {
            summarise(content, listing, std::span(lines).subspan(run.first, run.count));
            continue;
        }
        for (int i = lines[run.first].first; i < lines[run.first].second; ++i) {
            if (listing.lines[i].kind == LineKind::Label) {
                content.labelLine = i;
            } else {
                content.lines.push_back(i);
                content.signs.push_back(signs[i]);
            }
        }
        content.rows = std::min(int(content.lines.size()), maxRows);
        content.size = sizeOf(listing, content);
    }
    return contents;
}

BlockItem::BlockItem(StepCode code, BlockContent content, std::function<bool(int)> isFaded)
    : m_code(std::move(code)), m_content(std::move(content)), m_isFaded(std::move(isFaded))
{
    const auto change = std::ranges::find_if(m_content.signs, [](char sign) { return sign != 0; });
    if (change != m_content.signs.end())
        scrollTo(int(change - m_content.signs.begin()));
}

void BlockItem::scrollTo(int index)
{
    scrollBy(index - (rowCount() - 1) / 2 - m_top);
}

void BlockItem::scrollBy(int rows)
{
    m_top = std::clamp(m_top + rows, 0, count() - rowCount());
    update();
}

int BlockItem::hiddenAt(int row) const
{
    if (row == 0 && m_top > 0)
        return m_top + 1;
    const int below = count() - m_top - rowCount();
    return row == rowCount() - 1 && below > 0 ? below + 1 : 0;
}

bool BlockItem::showsLine(int line) const
{
    for (int row = 0; row < rowCount(); ++row) {
        if (m_content.lines[m_top + row] == line)
            return hiddenAt(row) == 0;
    }
    return false;
}

bool BlockItem::setHighlight(const Highlight &highlight)
{
    m_marks = highlight.marks;
    m_selectedLines.clear();
    std::ranges::copy_if(m_content.lines, std::back_inserter(m_selectedLines),
                         [&](int line) { return std::ranges::binary_search(highlight.lines, line); });
    if (!m_selectedLines.empty() && std::ranges::none_of(m_selectedLines, [&](int line) { return showsLine(line); }))
        scrollTo(int(std::ranges::find(m_content.lines, m_selectedLines.front()) - m_content.lines.begin()));
    const auto hidden = std::ranges::lower_bound(highlight.lines, m_content.hiddenLines.first);
    if (std::ranges::binary_search(highlight.lines, m_content.labelLine) ||
        (hidden != highlight.lines.end() && *hidden < m_content.hiddenLines.second))
        m_selectedLines.insert(m_selectedLines.begin(), m_content.labelLine);
    update();
    return !m_selectedLines.empty();
}

void BlockItem::setVisits(const VisitMark &visits)
{
    m_visits = visits;
    setOpacity(visits.opacity());
    update();
}

QRectF BlockItem::rowRect(int row) const
{
    const int top = graphMetrics().title + 3 + (m_content.notesAbove + row) * graphMetrics().row;
    return QRectF(0, top, frame().width(), graphMetrics().row);
}

QRectF BlockItem::noteRect(bool above, int row) const
{
    return above ? rowRect(-1 - row).translated(0, -3)
                 : rowRect(rowCount() + row).translated(0, rowCount() > 0 ? 3 : -3);
}

int BlockItem::lineAt(QPointF point) const
{
    for (int row = 0; row < rowCount(); ++row) {
        if (rowRect(row).contains(point) && hiddenAt(row) == 0)
            return m_content.lines[m_top + row];
    }
    return -1;
}

QRectF BlockItem::focusRect() const
{
    for (int row = 0; row < rowCount(); ++row) {
        if (std::ranges::binary_search(m_selectedLines, m_content.lines[m_top + row]))
            return rowRect(row);
    }
    return QRectF(0, 0, frame().width(), graphMetrics().title);
}

BlockItem::Hit BlockItem::press(QPointF point)
{
    for (int row = 0; row < rowCount(); ++row) {
        if (!rowRect(row).contains(point))
            continue;
        if (hiddenAt(row) != 0) {
            scrollBy((row == 0 ? -1 : 1) * (rowCount() - 2));
            return {};
        }
        const int line = m_content.lines[m_top + row];
        const qreal column = (point.x() - gutter - m_content.indent) / graphMetrics().advance;
        return {line, CompactLine(*m_code, line).refAt(int(std::floor(column)))};
    }
    return {m_content.labelLine >= 0 || count() == 0 ? m_content.labelLine : m_content.lines.front(), {}};
}

QRectF BlockItem::boundingRect() const
{
    return frame().adjusted(-2, -VisitMark::badgeHeight, 2, 2) +
           QMarginsF(0, 0, 1, 1) * (m_content.isRegion() ? 2 * sheetOffset : 0);
}

void BlockItem::paint(QPainter *painter, const QStyleOptionGraphicsItem *, QWidget *)
{
    const Theme &colours = theme();
    const bool selected = !m_selectedLines.empty();
    QPainterPath outline;
    outline.addRoundedRect(frame(), radius, radius);
    for (int sheet = m_content.isRegion() ? 2 : 0; sheet > 0; --sheet) {
        const QPainterPath below = outline.translated(QPointF(sheetOffset, sheetOffset) * sheet);
        painter->fillPath(below, colours.paper);
        painter->strokePath(below, colours.wash(colours.faint, 0.7f));
    }
    painter->fillPath(outline, colours.paper);

    painter->save();
    painter->setClipRect(QRectF(0, 0, frame().width(), graphMetrics().title), Qt::IntersectClip);
    const QColor title = m_visits.isLit() ? colours.path : m_content.changed ? colours.warning : colours.faint;
    painter->fillPath(outline, colours.wash(title, 0.2f));
    painter->restore();

    // Text too small to read only costs time.
    const qreal zoom = QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform());
    if (zoom > 0.2) {
        paintTitle(*painter);
        paintSummary(*painter);
        for (int row = 0; row < rowCount(); ++row)
            paintRow(*painter, row);
    }
    const QColor quiet = colours.wash(m_content.changed ? colours.warning : colours.faint, 0.7f);
    QPen pen = selected ? QPen(colours.accent, 2) : m_visits.isLit() ? QPen(colours.path, 2) : QPen(quiet, 1);
    pen.setCosmetic(zoom < 1); // From afar the outline is all that there is to see.
    painter->strokePath(outline, pen);
    m_visits.paintBadge(*painter, {padding + m_visits.badgeWidth() / 2, 3 - VisitMark::badgeHeight / 2});
}

void BlockItem::paintTitle(QPainter &painter) const
{
    QRectF area(padding, 0, frame().width() - 2 * padding, graphMetrics().title);
    QFont font = graphMetrics().font;
    if (m_content.changed) {
        painter.setFont(font);
        painter.setPen(theme().warning);
        painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight, changedText());
        area.adjust(0, 0, -graphMetrics().advance * qreal(changedText().size() + 1), 0);
    }
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(theme().text);
    painter.drawText(area, Qt::AlignVCenter,
                     QFontMetricsF(font).elidedText(m_content.title, Qt::ElideRight, area.width()));
}

void BlockItem::paintSummary(QPainter &painter) const
{
    painter.setFont(graphMetrics().font);
    for (int row = 0; row < m_content.summary.size(); ++row) {
        painter.setPen(row + 1 == m_content.summary.size() ? theme().accent : theme().text);
        painter.drawText(rowRect(row).adjusted(padding, 0, 0, 0), Qt::AlignVCenter, m_content.summary[row]);
    }
}

void BlockItem::paintRow(QPainter &painter, int row) const
{
    const Theme &colours = theme();
    const QRectF area = rowRect(row);
    const QRectF text = area.adjusted(gutter + m_content.indent, 0, -padding, 0);
    painter.setFont(graphMetrics().font);
    if (const int hidden = hiddenAt(row)) {
        const QString more = row == 0 ? QCoreApplication::translate("BlockItem", "▴ %1 more")
                                      : QCoreApplication::translate("BlockItem", "▾ %1 more");
        painter.setPen(colours.faint);
        painter.drawText(text, Qt::AlignVCenter, more.arg(hidden));
        return;
    }
    const int line = m_content.lines[m_top + row];
    if (std::ranges::binary_search(m_selectedLines, line))
        painter.fillRect(area, colours.selection());
    if (m_paintRow)
        m_paintRow(painter, area, line);
    if (const char sign = m_content.signs[m_top + row]) {
        const QRectF cell(text.left() - gutter + (m_paintRow ? 2 : 0), text.top(), gutter, text.height());
        painter.setPen(sign == '+' ? colours.added : colours.warning);
        painter.drawText(cell, Qt::AlignCenter, QString(QLatin1Char(sign)));
    }
    const qreal opacity = painter.opacity();
    painter.setOpacity(m_isFaded && m_isFaded(line) ? opacity * (1 - Theme::veilStrength) : opacity);
    CompactLine(*m_code, line).paint(painter, text, m_marks);
    painter.setOpacity(opacity);
}

} // namespace passlens
