#include "views/compare/aligned_steps_model.h"
#include "compiler/profile/profile_keys.h"

#include "compiler/compare/log_cuts.h"
#include "compiler/compare/step_alignment.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/compare/compare_state.h"
#include "views/compare/wording.h"

#include <set>

namespace passlens {
namespace {

QFont boldFont()
{
    QFont bold;
    bold.setBold(true);
    return bold;
}

} // namespace

AlignedStepsModel::AlignedStepsModel(QObject *parent) : TableModel({{}, {}, {}, {}}, parent) {}

void AlignedStepsModel::setStage(std::shared_ptr<const Compared> compared, const StageComparison *stage)
{
    beginResetModel();
    m_compared = std::move(compared);
    m_stage = stage;
    const std::optional<LogCut> cut = m_compared && stage ? findCut(m_compared->comparison, *stage) : std::nullopt;
    m_cutRow = cut ? cut->row : -1;
    if (m_compared)
        setTitles({tr("Pass"), Wording(*m_compared).column(0), {}, Wording(*m_compared).column(1)});
    m_entries = arrange();
    endResetModel();
}

void AlignedStepsModel::setCurrent(int row)
{
    m_current = row;
    refresh();
}

void AlignedStepsModel::setUnchangedShown(bool shown)
{
    m_unchangedShown = shown;
    refresh();
}

void AlignedStepsModel::refresh()
{
    if (arrange() != m_entries)
        setStage(m_compared, m_stage);
}

QStringList AlignedStepsModel::notesOn(int row) const
{
    QStringList notes;
    if (row == m_stage->firstDifference) {
        notes << tr("First difference");
        for (const Cause &cause : m_stage->causes)
            notes << Wording::change(cause);
    }
    if (row == m_cutRow)
        notes << tr("One log is cut off here");
    if (row == m_stage->lastingDifference) {
        notes << tr("Differs from here to the end");
        for (const Cause &cause : m_stage->lastingCauses)
            notes << Wording::change(cause);
    }
    for (const KeyDifference &key : m_compared->comparison.keys) {
        if (key.effect && key.effect->stage == m_stage->stage && key.row == row)
            notes << Wording::change(key.cause);
    }
    notes.removeDuplicates();
    return notes;
}

std::vector<AlignedStepsModel::Entry> AlignedStepsModel::arrange() const
{
    std::vector<Entry> entries;
    const Message *group = nullptr;
    std::set<std::string_view> loners;
    for (int row = 0; m_stage && row < int(m_stage->rows.size()); ++row) {
        const AlignedStep &aligned = m_stage->rows[row];
        const Step &step = stepOf(m_stage->result, aligned);
        const QStringList notes = notesOn(row);
        // A pass that only one profile calls for tells of that profile, even if it finds nothing to do. Once is enough.
        const bool calledByOne = (aligned.step[0] < 0) != (aligned.step[1] < 0) && !step.profileKey.empty() &&
                                 aligned.shown[0] >= 0 && aligned.shown[1] >= 0 && loners.insert(step.pass).second;
        if (!m_unchangedShown && row != m_current && notes.isEmpty() && !calledByOne && !changesCode(*m_stage, aligned))
            continue;
        if (!group || *group != step.group)
            entries.push_back({Entry::Kind::Heading, row});
        group = &step.group;
        entries.push_back({Entry::Kind::Step, row});
        for (const QString &note : notes)
            entries.push_back({Entry::Kind::Note, row, note});
    }
    return entries;
}

int AlignedStepsModel::indexOf(int row) const
{
    const auto found = std::ranges::find(m_entries, Entry{Entry::Kind::Step, row});
    return found == m_entries.end() ? -1 : int(found - m_entries.begin());
}

Qt::ItemFlags AlignedStepsModel::flags(const QModelIndex &index) const
{
    // The arrow keys pass over a row that is not enabled.
    return index.isValid() && m_entries[index.row()].kind != Entry::Kind::Step ? Qt::NoItemFlags
                                                                               : TableModel::flags(index);
}

QVariant AlignedStepsModel::cell(int index, int column, int role) const
{
    const Entry &entry = m_entries[index];
    if (entry.kind == Entry::Kind::Step)
        return stepCell(entry.row, column, role);
    const bool isHeading = entry.kind == Entry::Kind::Heading;
    const bool isFirst = !isHeading && entry.row == m_stage->firstDifference;
    const bool opensNotes = !isHeading && m_entries[index - 1].kind == Entry::Kind::Step;
    switch (role) {
    case Qt::BackgroundRole: return isHeading ? theme().window : theme().wash(theme().warning, isFirst ? 0.18f : 0.07f);
    case Qt::ForegroundRole: return theme().text;
    case Qt::FontRole: return isHeading || (isFirst && opensNotes) ? QVariant(boldFont()) : QVariant();
    case Qt::DisplayRole:
        if (column != PassColumn)
            return {};
        return isHeading ? headingOf(entry.row) : (opensNotes ? "  ▴ " : "     ") + entry.note;
    }
    return {};
}

QString AlignedStepsModel::headingOf(int row) const
{
    const AlignedStep &aligned = m_stage->rows[row];
    const Message &group = stepOf(m_stage->result, aligned).group;
    const bool joinsBackEnds = aligned.step[1] >= 0 && m_stage->result[1]->steps[aligned.step[1]].group != group;
    if (!joinsBackEnds)
        return translated(group);
    if (const std::vector<Sides<int>> irs = pairIrWithNir(m_stage->result); std::ranges::count(irs, aligned.step) != 0)
        return irs.front() == aligned.step ? tr("First IR") : tr("Last IR");
    return tr("Finished code");
}

QVariant AlignedStepsModel::stepCell(int row, int column, int role) const
{
    const AlignedStep &aligned = m_stage->rows[row];
    const int side = column == FirstColumn ? 0 : 1;
    const bool isCount = column == FirstColumn || column == SecondColumn;
    const Step *own = isCount && aligned.step[side] >= 0 ? &m_stage->result[side]->steps[aligned.step[side]] : nullptr;
    switch (role) {
    case Qt::DisplayRole:
        if (isCount)
            return own ? QString::number(own->instructions) : aligned.shown[side] < 0 ? "✗" : "—";
        if (column == SignColumn && m_cutRow >= 0 && row >= m_cutRow)
            return "?";
        return column == PassColumn ? toQString(stepOf(m_stage->result, aligned).pass) : aligned.differs ? "≠" : "=";
    case Qt::ForegroundRole:
        if (column == SignColumn)
            return aligned.differs ? theme().warning : theme().faint;
        return (isCount ? own && own->changed : changesCode(*m_stage, aligned)) ? theme().text : theme().faint;
    case Qt::BackgroundRole:
        return row == m_stage->firstDifference ? QVariant(theme().wash(theme().warning, 0.18f)) : QVariant();
    case Qt::FontRole: return row == m_stage->firstDifference ? QVariant(boldFont()) : QVariant();
    case Qt::ToolTipRole: return helpText(row);
    }
    return {};
}

QString AlignedStepsModel::helpText(int row) const
{
    const AlignedStep &aligned = m_stage->rows[row];
    const Step &step = stepOf(m_stage->result, aligned);
    QStringList lines{translated(step.help)};
    for (const int side : {0, 1}) {
        const QString name = Wording(*m_compared).name(side);
        if (aligned.step[side] < 0) {
            lines << (aligned.shown[side] < 0 ? tr("%1: did not get this far.") : tr("%1: does not run it.")).arg(name);
            continue;
        }
        const Step &own = m_stage->result[side]->steps[aligned.step[side]];
        lines << (own.changed ? tr("%1: %2 instructions after it.") : tr("%1: it changed nothing; %2 instructions."))
                     .arg(name, QString::number(own.instructions));
    }
    if (!step.profileKey.empty())
        lines << tr("The profile's key “%1” calls for it.").arg(toQString(step.profileKey));
    if (const ProfileKey *key = findProfileKey(step.profileKey))
        lines << translated(key->help);
    return literalToolTip(lines.join('\n'));
}

} // namespace passlens
