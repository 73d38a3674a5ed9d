#include "views/common/table_view.h"

#include "views/common/panel.h"
#include "views/common/text_scale.h"
#include "views/common/theme.h"

#include <QCache>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QShortcut>
#include <QTimer>

namespace passlens {
namespace {

constexpr int textMargin = 3; // As the style leaves around the text of any other cell.

/// Most cells are. A style would take several times as long over them.
bool isPlainText(const QStyleOptionViewItem &cell)
{
    return !cell.features.testAnyFlags(QStyleOptionViewItem::WrapText | QStyleOptionViewItem::HasDecoration |
                                       QStyleOptionViewItem::HasCheckIndicator) &&
           !cell.text.contains(QChar::LineSeparator);
}

/// Measuring shapes the text, and a table measures the same names at each reset and each paint.
int widthOf(const QString &text, const QStyleOptionViewItem &cell)
{
    static QCache<std::pair<QString, QFont>, int> widths(4000);
    if (const int *known = widths.object({text, cell.font}))
        return *known;
    const int width = cell.fontMetrics.horizontalAdvance(text);
    widths.insert({text, cell.font}, new int(width));
    return width;
}

} // namespace

int TableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_titles.size());
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    return role == Qt::TextAlignmentRole ? alignment(index.column()) : cell(index.row(), index.column(), role);
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignment(section);
    return role == Qt::DisplayRole ? m_titles.value(section) : QVariant();
}

QVariant TableModel::alignment(int column) const
{
    return int(Qt::AlignVCenter | (holdsNumbers(column) ? Qt::AlignRight : Qt::AlignLeft));
}

QSize RowDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QStyleOptionViewItem cell = option;
    const auto *view = qobject_cast<const QTreeView *>(option.widget);
    cell.rect = QRect(0, 0, view->columnWidth(index.column()) - 2 * cellPadding, 1);
    initStyleOption(&cell, index);
    const QSize content = isPlainText(cell) ? QSize(widthOf(cell.text, cell) + 2 * textMargin + 1, 0)
                                            : QStyledItemDelegate::sizeHint(cell, index);
    return {content.width() + 2 * cellPadding, (view->wordWrap() ? content.height() : option.fontMetrics.height()) + 7};
}

void RowDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, option.palette.highlight());
    else
        painter->fillRect(option.rect, index.data(Qt::BackgroundRole).value<QBrush>());
    QStyleOptionViewItem plain = option;
    plain.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus | QStyle::State_MouseOver);
    plain.rect.adjust(cellPadding, 0, -cellPadding, 0);
    initStyleOption(&plain, index);
    if (!isPlainText(plain))
        return QStyledItemDelegate::paint(painter, plain, index);
    const QRect area = plain.rect.adjusted(textMargin, 0, -textMargin, 0);
    const bool fits = widthOf(plain.text, plain) <= area.width();
    const QString text =
        fits ? plain.text : plain.fontMetrics.elidedText(plain.text, plain.textElideMode, area.width());
    const QSize size(widthOf(text, plain), plain.fontMetrics.height());
    const QPalette::ColorGroup group =
        plain.state.testFlag(QStyle::State_Enabled) ? QPalette::Normal : QPalette::Disabled;
    painter->save();
    painter->setFont(plain.font);
    painter->setPen(plain.palette.color(group, QPalette::Text));
    painter->drawText(QStyle::alignedRect(plain.direction, plain.displayAlignment, size, area).topLeft() +
                          QPoint(0, plain.fontMetrics.ascent()),
                      text);
    painter->restore();
}

void RowDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    option->backgroundBrush = QBrush(); // paint() has filled the whole cell.
}

TableView::TableView(TableModel *model, int wideColumn)
{
    setModel(model);
    setItemDelegate(new RowDelegate(this));
    setFrameShape(NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setMinimumSize(120, 40);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setMinimumSectionSize(24);
    header()->setResizeContentsPrecision(200);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(wideColumn, QHeaderView::Stretch);
    setHeaderHidden(true);
    connect(model, &TableModel::modelReset, this,
            [this, model] { setHeaderHidden(wordWrap() || model->rowCount() == 0); });
    // Larger rows push the current one out of sight. The view has its new height only after the next layout.
    connect(&Appearance::instance(), &Appearance::changed, this, [this, scale = textScale()]() mutable {
        if (std::exchange(scale, textScale()) != textScale())
            QTimer::singleShot(0, this, [this] { scrollTo(currentIndex(), PositionAtCenter); });
    });
}

void TableView::wrapRows()
{
    setWordWrap(true);
    setUniformRowHeights(false);
    setVerticalScrollMode(ScrollPerPixel);
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
}

void TableView::setMainCommand(QAction *command)
{
    auto *enter = new QShortcut(this);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter->setContext(Qt::WidgetShortcut);
    connect(enter, &QShortcut::activated, command, &QAction::trigger);
    connect(this, &TableView::doubleClicked, command, &QAction::trigger, Qt::QueuedConnection);
}

void TableView::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    viewport()->update();
}

void TableView::showRow(int row, bool scroll)
{
    const QModelIndex index = model()->index(row, 0);
    const bool moved = index != currentIndex();
    setAutoScroll(false);
    setCurrentIndex(index);
    setAutoScroll(true);
    if (!scroll || !moved || row < 0)
        return;
    for (const int offset : {2, -2, 0}) // Its neighbours come into view too.
        scrollTo(model()->index(std::clamp(row + offset, 0, model()->rowCount() - 1), 0));
}

void TableView::chooseNeighbour(int offset)
{
    const int count = model()->rowCount();
    if (count == 0)
        return;
    const int from = currentIndex().isValid() ? currentIndex().row() : offset > 0 ? -1 : 0;
    const int row = (from + offset + count) % count;
    showRow(row);
    open(row);
}

void TableView::keyPressEvent(QKeyEvent *event)
{
    const int before = currentIndex().row();
    if (before >= 0 &&
        (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space))
        return open(before);
    QTreeView::keyPressEvent(event);
    if (currentIndex().isValid() && currentIndex().row() != before)
        emit rowChosen(currentIndex().row());
}

void TableView::mouseReleaseEvent(QMouseEvent *event)
{
    QTreeView::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && indexAt(event->pos()).isValid())
        open(indexAt(event->pos()).row());
}

void TableView::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (model()->rowCount() == 0)
        paintPlaceholder(viewport(), m_placeholder);
}

void TableView::open(int row)
{
    // Choosing a row may refill the table, and then the row's number means something else.
    const QPersistentModelIndex index = model()->index(row, 0);
    emit rowChosen(row);
    if (index.isValid())
        emit rowOpened(row);
}

} // namespace passlens
