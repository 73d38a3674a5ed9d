#pragma once

#include "app/palette/menu_entries.h"

#include <QFrame>

class QLineEdit;

namespace passlens {

class FoundEntries;
class TableView;

/// A field above the entries that match it, the best first. The keyboard stays in the field and steers the list.
class EntryFinder : public QFrame
{
    Q_OBJECT

public:
    /// The prompt is also the accessible name of the field.
    EntryFinder(const QString &prompt, const QString &listName, QWidget *parent = nullptr);

    void setEntries(const QList<MenuEntry> &entries);
    QLineEdit *field() const { return m_field; }

signals:
    /// By Enter or a click.
    void chosen(const passlens::MenuEntry &entry);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void filter();
    void choose(int row);

    QLineEdit *m_field;
    FoundEntries *m_found;
    TableView *m_table;
};

} // namespace passlens
