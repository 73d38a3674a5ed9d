#include "views/follow/search_model.h"

#include "views/common/compact_line.h"
#include "views/common/text.h"
#include "views/common/theme.h"

namespace passlens {

SearchModel::SearchModel(QObject *parent) : TableModel({tr("Step"), tr("Change"), tr("Lines"), tr("Example")}, parent)
{}

void SearchModel::setContent(Content content)
{
    beginResetModel();
    m_content = std::move(content);
    endResetModel();
}

int SearchModel::stepOfExample(int row) const
{
    const SearchHit &hit = hitAt(row);
    return hit.added > 0 ? hit.step : m_content.chronicle->versions()[hit.version].until - 1;
}

CodeCell SearchModel::codeOf(int row) const
{
    return {.listing = &m_content.chronicle->wordings(), .line = hitAt(row).version, .isFaded = hitAt(row).added == 0};
}

QString SearchModel::stepText(int step) const
{
    return tr("%1 (step %2)").arg(toQString(m_content.stage->steps[step].pass), QString::number(step));
}

QString SearchModel::summary() const
{
    if (size() == 0)
        return {};
    const int end = m_content.result.disappearsAt();
    return end < 0 ? tr("First appears in %1, and stays to the end.").arg(stepText(hitAt(0).step))
                   : tr("First appears in %1, and last disappears in %2.").arg(stepText(hitAt(0).step), stepText(end));
}

QString SearchModel::cellText(int row, int column) const
{
    const SearchHit &hit = hitAt(row);
    switch (column) {
    case StepColumn: return toQString(m_content.stage->steps[hit.step].pass);
    case ChangeColumn:
        return hit.removed == 0 ? tr("+%1").arg(hit.added)
               : hit.added == 0 ? tr("−%1").arg(hit.removed)
                                : tr("+%1 −%2").arg(hit.added).arg(hit.removed);
    case CountColumn: return QString::number(hit.count);
    default: return CompactLine(m_content.chronicle->wordings(), hit.version).text();
    }
}

QVariant SearchModel::cell(int row, int column, int role) const
{
    switch (role) {
    case Qt::DisplayRole: return cellText(row, column);
    case Qt::ToolTipRole:
        return literalToolTip(cellText(row, CodeColumn) + '\n' + stepText(hitAt(row).step) + '\n' +
                              translated(m_content.stage->steps[hitAt(row).step].help));
    case Qt::ForegroundRole:
        if (column != ChangeColumn)
            return theme().text;
        return hitAt(row).removed == 0 ? theme().added : hitAt(row).added == 0 ? theme().removed : theme().warning;
    }
    return {};
}

} // namespace passlens
