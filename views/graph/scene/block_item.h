#pragma once

#include "compiler/follow/block_folding.h"
#include "views/graph/scene/visit_mark.h"
#include "views/state/selection.h"

#include <QFont>
#include <QGraphicsItem>

namespace passlens {

/// What the graph shows of a block, or of a folded region.
struct BlockContent
{
    BlockRun run;
    Id id = 0; ///< Of the first block.
    QString title;
    int labelLine = -1;
    std::vector<int> lines;
    std::vector<char> signs;         ///< For each line: + if it is new, * if it changed, or 0.
    std::pair<int, int> hiddenLines; ///< Of a region: the first, and one past the last.
    QStringList summary;             ///< A region has this in place of lines.
    bool changed = false;
    int rows = 0; ///< Fewer than the lines if the block is long.
    QSize size;
    // The room that overlays have.
    int notesAbove = 0;
    int notesBelow = 0;
    int indent = 0;

    bool isRegion() const { return run.count > 1; }
    void limitRows(int most);
    /// Leaves only its name.
    void hideCode();
    void addNote(bool above, qreal width);
    void addIndent(int width);
};

/// One entry for each of the folding's nodes. The diff may be null. A lone block may be as tall as `room`.
std::vector<BlockContent> blockContents(const Listing &listing, const BlockFolding &folding, const Diff *diff,
                                        int room);

/// A block with its instructions. A long block shows a window of them, which follows the selection; its size stays.
class BlockItem : public QGraphicsItem
{
public:
    struct Hit
    {
        int line = -1;
        Ref value;
    };

    /// `isFaded` is asked about a line whenever that is painted.
    BlockItem(StepCode code, BlockContent content, std::function<bool(int)> isFaded = {});

    const BlockContent &content() const { return m_content; }
    /// Says whether any of the lines is in this block.
    bool setHighlight(const Highlight &highlight);
    bool isHighlighted() const { return !m_selectedLines.empty(); }
    const VisitMark &visits() const { return m_visits; }
    void setVisits(const VisitMark &visits);
    bool showsLine(int line) const;
    /// The first selected row, or else the title.
    QRectF focusRect() const;
    /// Finds the line at a point. On a row that stands for hidden lines it turns the page instead.
    Hit press(QPointF point);

    /// The line that is shown at a point, or -1.
    int lineAt(QPointF point) const;

    void scrollBy(int rows);

    /// A row that the content keeps free. They count from the instructions outwards.
    QRectF noteRect(bool above, int row) const;
    /// It is called for each instruction that is shown.
    void setRowPainter(std::function<void(QPainter &, const QRectF &row, int line)> paint)
    {
        m_paintRow = std::move(paint);
    }

    QRectF boundingRect() const override;
    void paint(QPainter *painter, const QStyleOptionGraphicsItem *option, QWidget *widget) override;

private:
    int count() const { return int(m_content.lines.size()); }
    int rowCount() const { return m_content.rows; }
    /// The number of lines that a row stands for if it is an ellipsis, or 0.
    int hiddenAt(int row) const;
    void scrollTo(int index);
    QRectF frame() const { return {QPointF(), m_content.size}; }
    QRectF rowRect(int row) const;
    void paintTitle(QPainter &painter) const;
    void paintSummary(QPainter &painter) const;
    void paintRow(QPainter &painter, int row) const;

    StepCode m_code;
    BlockContent m_content;
    std::function<bool(int)> m_isFaded;
    std::function<void(QPainter &, const QRectF &, int)> m_paintRow;
    std::vector<int> m_selectedLines;
    TokenMarks m_marks;
    VisitMark m_visits;
    int m_top = 0; ///< The index of the line in the first row.
};

} // namespace passlens
