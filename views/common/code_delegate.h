#pragma once

#include "views/common/table_view.h"
#include "views/common/token_marks.h"

namespace passlens {

struct CodeCell
{
    const Listing *listing = nullptr; ///< Null for a cell of ordinary text.
    int line = 0;
    Token inSight{}; ///< If the line is too long, its start gives way to this.
    TokenMarks marks{};
    bool isFaded = false;
};

/// Draws a table's cell as a line of code, in syntax colours.
class CodeDelegate : public RowDelegate
{
public:
    CodeDelegate(QObject *parent, std::function<CodeCell(int)> cellOfRow)
        : RowDelegate(parent), m_cellOfRow(std::move(cellOfRow))
    {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    std::function<CodeCell(int)> m_cellOfRow;
};

} // namespace passlens
