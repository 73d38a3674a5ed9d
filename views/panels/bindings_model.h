#pragma once

#include "compiler/ir/bindings.h"
#include "views/common/table_view.h"

namespace passlens {

/// A shader's binding table, with marks on the entries that the selection reaches.
class BindingsModel : public TableModel
{
    Q_OBJECT

public:
    enum Column { KindColumn, IndexColumn, NameColumn, BaseColumn, SizeColumn, SetColumn, BindingColumn, TypeColumn };

    explicit BindingsModel(QObject *parent = nullptr);

    /// Null empties the table.
    void setShader(std::shared_ptr<const Shader> shader);
    const std::vector<Binding> &entries() const { return m_entries; }

    /// One for each entry.
    void setMarks(std::vector<bool> marks);
    bool isMarked(int row) const { return m_marks[row]; }

protected:
    int size() const override { return int(m_entries.size()); }
    QVariant cell(int row, int column, int role) const override;
    bool holdsNumbers(int column) const override
    {
        return column != KindColumn && column != NameColumn && column != TypeColumn;
    }

private:
    static QString kindText(BindingKind kind);
    static QString cellText(const Binding &entry, int column);
    static QString toolTip(const Binding &entry);

    std::shared_ptr<const Shader> m_shader; ///< The entries point into it.
    std::vector<Binding> m_entries;
    std::vector<bool> m_marks;
};

} // namespace passlens
