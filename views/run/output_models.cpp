#include "views/run/output_models.h"

#include "views/common/text.h"
#include "views/common/text_scale.h"
#include "views/common/theme.h"

#include <QIcon>

namespace passlens {
namespace {

/// Null unless the first step has the cell with other contents. Linking takes outputs away, and that is no difference.
const std::string *formerCell(const exec::Table &table, const exec::Table *first, size_t row, size_t column)
{
    if (!first || row >= first->rows.size())
        return nullptr;
    const size_t index =
        table.columns.empty()
            ? column
            : size_t(std::ranges::find(first->columns, table.columns[column]) - first->columns.begin());
    const std::vector<std::string> &before = first->rows[row].cells;
    const std::string &now = table.rows[row].cells[column];
    return index < before.size() && !now.empty() && before[index] != now ? &before[index] : nullptr;
}

} // namespace

void OutputModel::setTable(std::shared_ptr<const exec::Table> table, std::shared_ptr<const exec::Table> first)
{
    if (table == m_table && first == m_first)
        return;
    // A buffer has no columns of its own. The rows of another table begin with the invocation that made them.
    m_isNumbered = table && !table->rows.empty() && table->rows.front().invocation;
    QStringList titles = m_isNumbered                       ? QStringList{tr("#")}
                         : table && !table->columns.empty() ? QStringList()
                                                            : QStringList{tr("Name"), tr("Value")};
    for (size_t i = 0; table && i < table->columns.size(); ++i)
        titles << toQString(table->columns[i]);
    beginResetModel();
    m_table = std::move(table);
    m_first = std::move(first);
    setTitles(titles);
    endResetModel();
}

std::optional<int> OutputModel::differingRows() const
{
    if (!m_table || !m_first)
        return std::nullopt;
    int count = std::abs(size() - int(m_first->rows.size()));
    for (size_t row = 0; row < m_table->rows.size(); ++row) {
        bool differs = false;
        for (size_t column = 0; column < m_table->rows[row].cells.size(); ++column)
            differs = differs || formerCell(*m_table, m_first.get(), row, column);
        count += differs;
    }
    return count;
}

int OutputModel::rowOf(const exec::Invocation &invocation) const
{
    for (int row = 0; row < size(); ++row) {
        if (m_table->rows[row].invocation == invocation)
            return row;
    }
    return -1;
}

QVariant OutputModel::cell(int row, int column, int role) const
{
    const std::vector<std::string> &cells = m_table->rows[row].cells;
    const int index = column - m_isNumbered;
    if (index >= int(cells.size()))
        return {};
    const QString text = index < 0 ? QString::number(m_table->rows[row].invocation->index) : toQString(cells[index]);
    const std::string *before = index < 0 ? nullptr : formerCell(*m_table, m_first.get(), row, index);
    switch (role) {
    case Qt::DisplayRole: return before ? tr("%1 (was %2)").arg(text, toQString(*before)) : text;
    case Qt::ForegroundRole: return before ? theme().warning : column == 0 ? theme().faint : theme().text;
    case Qt::FontRole: return tableCodeFont();
    }
    return {};
}

void ProbesModel::setProbes(const std::vector<exec::Probe> &probes)
{
    beginResetModel();
    m_probes = probes;
    endResetModel();
}

QVariant ProbesModel::cell(int row, int, int role) const
{
    const exec::Probe &probe = at(row);
    const QString command = tr("%1: %2").arg(probe.line).arg(toQString(probe.command).simplified());
    const QString values = tr("Expected %1\nObserved %2").arg(toQString(probe.expected), toQString(probe.observed));
    const QString finding = probe.area ? tr("%1\nat (%2, %3)").arg(values).arg(probe.x).arg(probe.y) : values;
    switch (role) {
    case Qt::DisplayRole: return probe.passed ? command : command + '\n' + finding;
    case Qt::ToolTipRole: return literalToolTip(command + '\n' + finding);
    case Qt::AccessibleDescriptionRole: return probe.passed ? tr("passed") : tr("failed");
    case Qt::DecorationRole:
        return probe.passed ? themedIcon("passed", &Theme::added) : themedIcon("error", &Theme::removed);
    }
    return {};
}

} // namespace passlens
