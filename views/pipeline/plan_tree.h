#pragma once

#include "compiler/pipeline/edited_plan.h"
#include "views/pipeline/plan_rows.h"

#include <QTreeWidget>

namespace passlens {

/// Shows the rows of a plan. It changes nothing itself, and says what the user asks for.
class PlanTree : public QTreeWidget
{
    Q_OBJECT

public:
    enum Column { NameColumn, ChangesColumn, NoteColumn };

    PlanTree();

    /// The current row, the open ones and the scroll position stay.
    void setRows(const std::vector<PlanRow> &rows);
    /// Why there are no rows, while there are none.
    void setPlaceholder(const QString &text);
    void setFilter(const QString &filter);

    PlanKey currentKey() const;
    /// Null if there is none.
    const PlanRow *currentRow() const;
    /// Makes the first row with this key current, and brings it into view.
    void showKey(PlanKey key);

signals:
    void switched(passlens::PlanKey key, bool on);
    void valueChosen(passlens::PlanKey key, int value);
    void dropped(int entry, passlens::PlanSlot slot);

protected:
    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QList<QTreeWidgetItem *> &items) const override;
    void startDrag(Qt::DropActions actions) override;
    void dropEvent(QDropEvent *event) override;
    bool dropMimeData(QTreeWidgetItem *parent, int index, const QMimeData *data, Qt::DropAction action) override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    void paintEvent(QPaintEvent *event) override;

private:
    void fill(QTreeWidgetItem *parent, const std::vector<PlanRow> &rows);
    bool applyFilter(QTreeWidgetItem *item, bool parentMatches);

    QString m_placeholder;
    QString m_filter;
};

} // namespace passlens
