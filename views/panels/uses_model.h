#pragma once

#include "views/common/table_view.h"
#include "views/state/selection.h"

namespace passlens {

/// Where one value is defined, used and mentioned. In machine code: what writes and reads the picked bytes, with the
/// rows of the picked value first.
class UsesModel : public TableModel
{
    Q_OBJECT

public:
    enum Column { RoleColumn, BlockColumn, CodeColumn, LineColumn, BytesColumn = BlockColumn };

    explicit UsesModel(QObject *parent = nullptr);

    void setValue(const StepCode &code, const Highlight &highlight, std::span<const Violation> violations);
    const StepCode &code() const { return m_code; }
    Ref value() const { return m_value; }
    const std::vector<Reference> &references() const { return m_references; }
    const TokenMarks &marks() const { return m_marks; }
    /// It has no access unless the rows are about registers.
    RegisterPick pick() const { return m_pick; }
    /// By row, if there is a pick.
    const std::vector<RegisterUse> &uses() const { return m_uses; }
    bool definesValue(int row) const;
    /// What the validator has found wrong with this list. Empty if nothing.
    QString violationText() const;

protected:
    int size() const override { return int(m_references.size()); }
    QVariant cell(int row, int column, int role) const override;
    bool holdsNumbers(int column) const override { return column == LineColumn; }

private:
    QString roleText(const Token &token) const;
    QString cellText(int row, int column) const;
    QString helpText(int row) const;
    void listRegisterUses();
    void addStaleEntries();
    /// Null unless the row is the entry that one concerns.
    const Violation *violationOf(int row) const;

    StepCode m_code;
    Ref m_value;
    std::vector<Reference> m_references;
    TokenMarks m_marks;
    RegisterPick m_pick;
    std::vector<RegisterUse> m_uses;
    std::vector<Violation> m_violations; ///< Those of the value's use list.
};

} // namespace passlens
