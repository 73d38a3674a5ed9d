#pragma once

#include "views/common/table_view.h"
#include "views/selection.h"

namespace passlens {

/// Where one value is defined, used and mentioned.
class UsesModel : public TableModel
{
    Q_OBJECT

public:
    enum Column { RoleColumn, BlockColumn, CodeColumn, LineColumn };

    explicit UsesModel(QObject *parent = nullptr);

    void setValue(const StepCode &code, Ref value);
    const StepCode &code() const { return m_code; }
    Ref value() const { return m_value; }
    const std::vector<Reference> &references() const { return m_references; }

protected:
    int size() const override { return int(m_references.size()); }
    QVariant cell(int row, int column, int role) const override;
    bool holdsNumbers(int column) const override { return column == LineColumn; }

private:
    QString roleText(const Token &token) const;
    QString cellText(const Reference &reference, int column) const;

    StepCode m_code;
    Ref m_value;
    std::vector<Reference> m_references;
};

} // namespace passlens
