#pragma once

#include "compiler/compare/matrix.h"
#include "views/common/table_view.h"

#include <QCoreApplication>

namespace passlens {

/// A row for each profile, with the figures of one stage or of the whole pipeline.
class MatrixModel : public TableModel
{
    Q_DECLARE_TR_FUNCTIONS(MatrixModel)

public:
    enum Column {
        ProfileColumn,
        CodeColumn,
        FirstMeasureColumn,
        ResultColumn = FirstMeasureColumn + allMeasures.size()
    };

    explicit MatrixModel(QObject *parent);

    const Matrix &matrix() const { return m_matrix; }
    void show(Matrix matrix, std::optional<Stage> stage);
    /// How many profiles accept the shader, and how many different codes they give.
    QString summary() const;
    /// All there is to say of a row, in sentences.
    QString details(int row) const;

protected:
    int size() const override { return int(m_matrix.rows.size()); }
    QVariant cell(int row, int column, int role) const override;
    bool holdsNumbers(int column) const override { return column >= FirstMeasureColumn && column < ResultColumn; }

private:
    QString text(int row, int column) const;
    QString result(int row) const;
    QStringList twinsOf(int row) const;

    Matrix m_matrix;
    std::optional<Stage> m_stage;
    std::vector<int> m_groups;
};

} // namespace passlens
