#include "views/panels/steps_model.h"

#include "compiler/listing/widths.h"
#include "compiler/profile/profile_keys.h"
#include "views/common/text.h"
#include "views/common/theme.h"

#include <QIcon>

namespace passlens {

StepsModel::StepsModel(QObject *parent) : TableModel({tr("Pass"), tr("Size"), tr("Time")}, parent) {}

void StepsModel::setSteps(std::span<const Step> steps)
{
    beginResetModel();
    m_steps = steps;
    m_rows = arrange();
    endResetModel();
}

void StepsModel::setMarks(int current, int pinned)
{
    // Only a step that changed nothing has a row because it is the current one.
    const auto hasRowAnyway = [this](int step) {
        return step >= 0 && step < std::ssize(m_steps) && m_steps[step].changed;
    };
    const int previous = std::exchange(m_current, current);
    if (std::exchange(m_pinned, pinned) != pinned)
        setSteps(m_steps);
    else if (!hasRowAnyway(previous) || !hasRowAnyway(current))
        refresh();
}

void StepsModel::setWrongStep(int step)
{
    if (std::exchange(m_wrong, step) != step)
        setSteps(m_steps);
}

void StepsModel::setFilter(const QString &filter)
{
    m_filter = filter.trimmed();
    refresh();
}

void StepsModel::setAllUnfolded(bool unfolded)
{
    m_allUnfolded = unfolded;
    m_unfoldedGroups.clear();
    setSteps(m_steps);
}

void StepsModel::toggleFold(int row)
{
    const QString group = groupOf(m_rows[row].step);
    if (!m_unfoldedGroups.remove(group))
        m_unfoldedGroups.insert(group);
    setSteps(m_steps);
}

void StepsModel::refresh()
{
    if (arrange() != m_rows)
        setSteps(m_steps);
}

QString StepsModel::groupOf(int step) const
{
    return translated(m_steps[step].group);
}

std::vector<StepsModel::Row> StepsModel::arrange() const
{
    std::vector<Row> rows;
    for (int first = 0, end = 0; first < int(m_steps.size()); first = end) {
        while (end < int(m_steps.size()) && m_steps[end].group == m_steps[first].group)
            ++end;
        arrangeGroup(first, end, rows);
    }
    return rows;
}

void StepsModel::arrangeGroup(int first, int end, std::vector<Row> &rows) const
{
    const bool unfolded = m_allUnfolded || m_unfoldedGroups.contains(groupOf(first));
    rows.push_back({Row::Kind::Heading, first});
    int unchanged = 0;
    for (int i = first; i < end; ++i) {
        // A step that says why it changed nothing is worth its row.
        const bool foldable = !m_steps[i].changed && m_steps[i].remarks.empty() && i != m_wrong &&
                              (unfolded || (i != m_current && i != m_pinned));
        unchanged += foldable;
        if (m_filter.isEmpty() ? unfolded || !foldable
                               : toQString(m_steps[i].pass).contains(m_filter, Qt::CaseInsensitive))
            rows.push_back({Row::Kind::Step, i});
    }
    if (unchanged > 0 && m_filter.isEmpty() && !m_allUnfolded)
        rows.push_back({Row::Kind::Fold, first, unchanged});
    if (rows.back().kind == Row::Kind::Heading)
        rows.pop_back();
}

int StepsModel::rowOf(int step) const
{
    const auto found = std::ranges::find(m_rows, Row{Row::Kind::Step, step});
    return found == m_rows.end() ? -1 : int(found - m_rows.begin());
}

Qt::ItemFlags StepsModel::flags(const QModelIndex &index) const
{
    // The arrow keys pass over a row that is not enabled.
    return index.isValid() && m_rows[index.row()].kind == Row::Kind::Heading ? Qt::NoItemFlags
                                                                             : TableModel::flags(index);
}

QVariant StepsModel::cell(int index, int column, int role) const
{
    const Row row = m_rows[index];
    if (row.kind == Row::Kind::Step)
        return stepCell(row.step, column, role);
    return row.kind == Row::Kind::Heading ? headingCell(row, column, role) : foldCell(row, column, role);
}

std::optional<int> StepsModel::growth(int step) const
{
    if (step == 0 || !sharesIds(m_steps[step - 1], m_steps[step]))
        return std::nullopt;
    return m_steps[step].instructions - m_steps[step - 1].instructions;
}

QString StepsModel::sizeText(int step) const
{
    const std::optional<int> change = growth(step);
    if (!change)
        return QString::number(m_steps[step].instructions);
    if (!m_steps[step].changed)
        return {};
    return (*change > 0 ? "+" : *change < 0 ? "−" : "±") + QString::number(std::abs(*change));
}

QString StepsModel::helpText(int index) const
{
    const Step &step = m_steps[index];
    QStringList lines{translated(step.help),
                      tr("Step %1. Instructions after it: %2.").arg(index).arg(step.instructions)};
    if (index == m_wrong)
        lines << tr("It is the first step after which the results are wrong.");
    if (!step.changed)
        lines << tr("It changed nothing.");
    if (!step.profileKey.empty())
        lines << tr("The profile's key “%1” calls for it.").arg(toQString(step.profileKey));
    if (const ProfileKey *key = findProfileKey(step.profileKey))
        lines << translated(key->help);
    return literalToolTip(lines.join('\n'));
}

QVariant StepsModel::stepCell(int index, int column, int role) const
{
    const Step &step = m_steps[index];
    switch (role) {
    case Qt::DisplayRole:
        return column == PassColumn             ? toQString(step.pass)
               : column == SizeColumn           ? sizeText(index)
               : isPrintedByMesa(step.language) ? QString()
                                                : durationText(step.time);
    case Qt::ToolTipRole: return helpText(index);
    case Qt::DecorationRole:
        if (column == PassColumn && index == m_wrong)
            return themedIcon("error", &Theme::removed);
        return column == PassColumn && index == m_pinned ? QVariant(themedIcon("pin", &Theme::accent)) : QVariant();
    case Qt::ForegroundRole:
        if (column == PassColumn && index == m_wrong)
            return theme().removed;
        if (const int change = growth(index).value_or(0); column == SizeColumn && change != 0)
            return change < 0 ? theme().added : theme().warning;
        return step.changed && column != TimeColumn ? theme().text : theme().faint;
    }
    return {};
}

QVariant StepsModel::headingCell(Row row, int column, int role) const
{
    if (role == Qt::BackgroundRole)
        return theme().window;
    if (role == Qt::ForegroundRole)
        return theme().text;
    if (role == Qt::FontRole && column == PassColumn) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    return role == Qt::DisplayRole && column == PassColumn ? groupOf(row.step) : QVariant();
}

QVariant StepsModel::foldCell(Row row, int column, int role) const
{
    if (role == Qt::ForegroundRole)
        return theme().faint;
    if (role != Qt::DisplayRole || column != PassColumn)
        return {};
    return (m_unfoldedGroups.contains(groupOf(row.step)) ? tr("▴ Fold %1 unchanged") : tr("▸ %1 unchanged"))
        .arg(row.count);
}

} // namespace passlens
