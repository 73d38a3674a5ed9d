#pragma once

#include <QAbstractTableModel>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace passlens {

/// A flat table with fixed column titles, which is refilled as a whole.
class TableModel : public QAbstractTableModel
{
public:
    TableModel(QStringList titles, QObject *parent) : QAbstractTableModel(parent), m_titles(std::move(titles)) {}

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : size(); }
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    /// Only during a reset.
    void setTitles(QStringList titles) { m_titles = std::move(titles); }
    virtual int size() const = 0;
    virtual QVariant cell(int row, int column, int role) const = 0;
    virtual bool holdsNumbers(int /*column*/) const { return false; }

private:
    QVariant alignment(int column) const;

    QStringList m_titles;
};

/// Gives rows some air, and keeps the colours of a selected row.
class RowDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

protected:
    static constexpr int cellPadding = 4;

    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;
};

/// Shows a TableModel whose rows are links.
class TableView : public QTreeView
{
    Q_OBJECT

public:
    /// One column takes the space that the others leave.
    TableView(TableModel *model, int wideColumn);

    /// For a table of one column: rows grow to hold their text, and there is no header.
    void wrapRows();
    /// Enter and a double click trigger it.
    void setMainCommand(QAction *command);
    void setPlaceholder(const QString &text);
    /// Makes a row current, or none for -1, without a signal.
    void showRow(int row, bool scroll = true);
    /// Chooses the row that is `offset` from the current one, and wraps around.
    void chooseNeighbour(int offset);

signals:
    /// The user went to a row, by any means.
    void rowChosen(int row);
    /// The user clicked a row, or pressed Enter or Space on it. It follows rowChosen().
    void rowOpened(int row);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void open(int row);

    QString m_placeholder;
};

} // namespace passlens
