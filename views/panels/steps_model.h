#pragma once

#include "compiler/listing/step.h"
#include "views/common/table_view.h"

#include <QSet>

namespace passlens {

/// A stage's steps under the headings of their groups, with the unchanged ones folded away.
class StepsModel : public TableModel
{
    Q_OBJECT

public:
    enum Column { PassColumn, SizeColumn, TimeColumn };

    struct Row
    {
        enum class Kind : uint8_t { Heading, Step, Fold };

        Kind kind = Kind::Step;
        int step = 0;  ///< For a heading or a fold, the first step of the group.
        int count = 0; ///< The unchanged steps of a fold.

        friend bool operator==(Row, Row) = default;
    };

    explicit StepsModel(QObject *parent = nullptr);

    /// The steps must stay alive until the next call.
    void setSteps(std::span<const Step> steps);
    /// These two steps have a row even if they changed nothing.
    void setMarks(int current, int pinned);
    /// -1 for none.
    void setWrongStep(int step);
    void setFilter(const QString &filter);
    void setAllUnfolded(bool unfolded);
    void toggleFold(int row);

    Row rowAt(int row) const { return m_rows[row]; }
    /// -1 if the step has no row.
    int rowOf(int step) const;

    Qt::ItemFlags flags(const QModelIndex &index) const override;

protected:
    int size() const override { return int(m_rows.size()); }
    QVariant cell(int row, int column, int role) const override;
    bool holdsNumbers(int column) const override { return column != PassColumn; }

private:
    std::vector<Row> arrange() const;
    void arrangeGroup(int first, int end, std::vector<Row> &rows) const;
    void refresh();
    QString groupOf(int step) const;
    /// Empty for a step that starts a language or a width, whose size has nothing to be compared with.
    std::optional<int> growth(int step) const;
    QString sizeText(int step) const;
    QString helpText(int step) const;
    QVariant stepCell(int step, int column, int role) const;
    QVariant headingCell(Row row, int column, int role) const;
    QVariant foldCell(Row row, int column, int role) const;

    std::span<const Step> m_steps;
    std::vector<Row> m_rows;
    QString m_filter;
    QSet<QString> m_unfoldedGroups;
    bool m_allUnfolded = false;
    int m_current = -1;
    int m_pinned = -1;
    int m_wrong = -1;
};

} // namespace passlens
