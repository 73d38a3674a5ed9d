#include "views/pipeline/plan_tree.h"

#include "compiler/passes/common/pass_options.h"
#include "views/common/panel.h"
#include "views/common/table_view.h"
#include "views/common/text.h"
#include "views/common/text_scale.h"
#include "views/common/theme.h"

#include <QDrag>
#include <QDropEvent>
#include <QHeaderView>
#include <QMimeData>
#include <QSpinBox>

namespace passlens {
namespace {

using Kind = PlanKey::Kind;
using Mark = PlanRow::Mark;

constexpr const char *entryMimeType = "application/x-passlens-plan-entry";

bool isHeading(PlanKey key)
{
    return key.kind == Kind::Group || key.kind == Kind::Section;
}

/// Draws from its row, and passes on what the user does to it.
class PlanItem : public QTreeWidgetItem
{
public:
    explicit PlanItem(const PlanRow &own) : row(own)
    {
        row.children.clear();
        Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
        flags.setFlag(Qt::ItemIsUserCheckable, row.check.has_value());
        flags.setFlag(Qt::ItemIsEditable, row.key.kind == Kind::Option && !row.check);
        flags.setFlag(Qt::ItemIsDragEnabled, row.key.kind == Kind::Entry);
        flags.setFlag(Qt::ItemIsDropEnabled, row.key.kind == Kind::Group);
        setFlags(flags);
    }

    QVariant data(int column, int role) const override
    {
        const bool isName = column == PlanTree::NameColumn;
        switch (role) {
        case Qt::DisplayRole: return isName ? row.name : column == PlanTree::NoteColumn ? row.note : row.changes;
        case Qt::EditRole: return row.value;
        case Qt::UserRole: return row.key.index;
        case Qt::ToolTipRole: return row.help.isEmpty() ? QVariant() : literalToolTip(row.help);
        case Qt::CheckStateRole: return isName && row.check ? QVariant(*row.check) : QVariant();
        case Qt::DecorationRole: return isName ? icon() : QVariant();
        case Qt::ForegroundRole: return colour(column);
        case Qt::BackgroundRole: return isHeading(row.key) ? QVariant(theme().window) : QVariant();
        case Qt::FontRole: return isName ? QVariant(font()) : QVariant();
        }
        return {};
    }

    void setData(int, int role, const QVariant &value) override
    {
        auto *tree = static_cast<PlanTree *>(treeWidget());
        if (role == Qt::CheckStateRole)
            emit tree->switched(row.key, value.toInt() == Qt::Checked);
        else if (role == Qt::EditRole)
            emit tree->valueChosen(row.key, value.toInt());
    }

    PlanRow row; ///< Without its children.

private:
    QVariant icon() const
    {
        if (row.mark == Mark::None)
            return {};
        return row.mark == Mark::Blocked ? themedIcon("error", &Theme::removed)
                                         : themedIcon("warning", &Theme::warning);
    }

    QColor colour(int column) const
    {
        if (row.mark != Mark::None && column != PlanTree::ChangesColumn)
            return row.mark == Mark::Blocked ? theme().removed : theme().warning;
        if (row.isEdited && column != PlanTree::ChangesColumn &&
            (column == PlanTree::NameColumn || row.key.kind == Kind::Entry))
            return theme().opcode;
        return column == PlanTree::NameColumn && !row.isIdle ? theme().text : theme().faint;
    }

    QFont font() const
    {
        QFont own;
        own.setBold(isHeading(row.key) || (row.isEdited && row.key.kind == Kind::Option));
        own.setStrikeOut(row.check == Qt::Unchecked);
        own.setItalic(row.isIdle && row.check != Qt::Unchecked);
        return own;
    }
};

PlanRow &rowOf(QTreeWidgetItem *item)
{
    return static_cast<PlanItem *>(item)->row;
}

/// Edits the number of an option in its row.
class PlanDelegate : public RowDelegate
{
public:
    using RowDelegate::RowDelegate;

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        const PassOption &option = passOptions()[index.data(Qt::UserRole).toUInt()];
        auto *field = new QSpinBox(parent);
        field->setObjectName("option_value");
        field->setAccessibleName(toQString(option.name));
        field->setPrefix(toQString(option.name) + " = ");
        field->setRange(option.least, option.most);
        return field;
    }

    // paint() draws the box a little to the right of where the style would look for it.
    bool editorEvent(QEvent *event, QAbstractItemModel *model, const QStyleOptionViewItem &option,
                     const QModelIndex &index) override
    {
        QStyleOptionViewItem drawn = option;
        drawn.rect.adjust(cellPadding, 0, -cellPadding, 0);
        return RowDelegate::editorEvent(event, model, drawn, index);
    }
};

} // namespace

PlanTree::PlanTree()
{
    setObjectName("plan");
    setAccessibleName(tr("Plan"));
    setHeaderLabels({tr("Pass"), tr("Changed"), tr("Notes")});
    headerItem()->setToolTip(ChangesColumn, tr("How many of its runs changed the code of this stage."));
    setItemDelegate(new PlanDelegate(this));
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIndentation(14);
    setMinimumSize(120, 40);
    setEditTriggers(NoEditTriggers);
    setExpandsOnDoubleClick(false);
    setDragDropMode(DragDrop);
    header()->setSectionsMovable(false);
    followTextSize(this, [this](const QFontMetrics &text) {
        header()->resizeSection(NameColumn, 31 * text.horizontalAdvance('0'));
        header()->resizeSection(ChangesColumn, text.horizontalAdvance(tr("Changed")) + 24);
    });
}

void PlanTree::setRows(const std::vector<PlanRow> &rows)
{
    const PlanKey current = currentKey();
    fill(invisibleRootItem(), rows);
    setHeaderHidden(rows.empty());
    for (int i = 0; i < topLevelItemCount(); ++i)
        applyFilter(topLevelItem(i), false);
    if (currentKey() != current)
        showKey(current);
    viewport()->update();
}

/// An item stays as long as its parent has a row with its key and name.
void PlanTree::fill(QTreeWidgetItem *parent, const std::vector<PlanRow> &rows)
{
    const auto shows = [](QTreeWidgetItem *item, const PlanRow &row) {
        return rowOf(item).key == row.key && (row.key.kind != Kind::Entry || rowOf(item).name == row.name);
    };
    for (int i = 0; const PlanRow &row : rows) {
        const auto isWantedLater = [&](QTreeWidgetItem *item) {
            return std::any_of(rows.begin() + i, rows.end(), std::bind_front(shows, item));
        };
        while (i < parent->childCount() && !isWantedLater(parent->child(i)))
            delete parent->child(i);
        if (i == parent->childCount() || !shows(parent->child(i), row)) {
            parent->insertChild(i, new PlanItem(row));
            parent->child(i)->setExpanded(isHeading(row.key));
            parent->child(i)->setFirstColumnSpanned(row.key.kind == Kind::Rule);
        }
        QTreeWidgetItem *item = parent->child(i++);
        rowOf(item) = row;
        rowOf(item).children.clear();
        fill(item, row.children);
    }
    while (parent->childCount() > int(rows.size()))
        delete parent->child(int(rows.size()));
}

void PlanTree::setPlaceholder(const QString &text)
{
    m_placeholder = text;
    viewport()->update();
}

void PlanTree::setFilter(const QString &filter)
{
    m_filter = filter.trimmed();
    for (int i = 0; i < topLevelItemCount(); ++i) {
        QTreeWidgetItem *group = topLevelItem(i);
        applyFilter(group, false);
        group->setExpanded(true);
        for (int j = 0; j < group->childCount(); ++j) {
            QTreeWidgetItem *entry = group->child(j);
            entry->setExpanded(!m_filter.isEmpty() && !rowOf(entry).name.contains(m_filter, Qt::CaseInsensitive));
        }
    }
}

/// Says whether the item stays in view.
bool PlanTree::applyFilter(QTreeWidgetItem *item, bool parentMatches)
{
    const PlanRow &row = rowOf(item);
    const bool matches = parentMatches || row.name.contains(m_filter, Qt::CaseInsensitive) ||
                         (!isHeading(row.key) && row.note.contains(m_filter, Qt::CaseInsensitive));
    bool stays = matches;
    for (int i = 0; i < item->childCount(); ++i)
        stays |= applyFilter(item->child(i), matches);
    if (item->isHidden() == stays)
        item->setHidden(!stays);
    return stays;
}

PlanKey PlanTree::currentKey() const
{
    return currentItem() ? rowOf(currentItem()).key : PlanKey();
}

const PlanRow *PlanTree::currentRow() const
{
    return currentItem() ? &rowOf(currentItem()) : nullptr;
}

void PlanTree::showKey(PlanKey key)
{
    for (QTreeWidgetItemIterator item(this); *item; ++item) {
        if (rowOf(*item).key == key) {
            const bool isInView = viewport()->rect().intersects(visualItemRect(*item));
            setCurrentItem(*item);
            return scrollToItem(*item, isInView ? EnsureVisible : PositionAtCenter);
        }
    }
}

QStringList PlanTree::mimeTypes() const
{
    return {entryMimeType};
}

QMimeData *PlanTree::mimeData(const QList<QTreeWidgetItem *> &items) const
{
    auto *data = new QMimeData;
    data->setData(entryMimeType, QByteArray::number(rowOf(items.first()).key.index));
    return data;
}

// Qt's own would remove the row after the drop. Here the rows change only with the edits.
void PlanTree::startDrag(Qt::DropActions)
{
    auto *drag = new QDrag(this);
    drag->setMimeData(mimeData({currentItem()}));
    drag->setPixmap(viewport()->grab(visualRect(indexFromItem(currentItem()))));
    drag->setHotSpot({-16, -8}); // Beside the pointer, where it hides no gap.
    drag->exec(Qt::MoveAction);
}

void PlanTree::dropEvent(QDropEvent *event)
{
    QAbstractItemView::dropEvent(event); // NOLINT(bugprone-parent-virtual-call): a tree would move its items itself.
}

bool PlanTree::dropMimeData(QTreeWidgetItem *parent, int index, const QMimeData *data, Qt::DropAction)
{
    // A row that is dragged here is the current one. That of another window may not be in this plan.
    const PlanKey key{Kind::Entry, data->data(entryMimeType).toInt()};
    // The gap above a heading is the end of the group before. On a heading, or just below it, is its group's start.
    QTreeWidgetItem *group = parent ? parent : topLevelItem(index - 1);
    if (key != currentKey() || !group || rowOf(group).key.kind != Kind::Group)
        return false;
    const bool isAtStart = dropIndicatorPosition() == (parent ? OnItem : BelowItem);
    const PlanSlot slot{rowOf(group).key.index, isAtStart ? 0 : parent ? index : group->childCount()};
    // The move deletes items, so Qt must be done with the drop first.
    QMetaObject::invokeMethod(
        this, [this, key, slot] { emit dropped(key.index, slot); }, Qt::QueuedConnection);
    return true;
}

void PlanTree::paintEvent(QPaintEvent *event)
{
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() == 0)
        paintPlaceholder(viewport(), m_placeholder);
}

} // namespace passlens
