#include "views/follow/history_model.h"

#include "compiler/follow/rule_text.h"
#include "views/code/help_html.h"
#include "views/common/compact_line.h"
#include "views/common/text.h"
#include "views/common/theme.h"

namespace passlens {
namespace {

using Kind = HistoryModel::Row::Kind;

constexpr int linesBeforeFold = 4;

} // namespace

HistoryModel::HistoryModel(QObject *parent) : TableModel({tr("Step"), tr("What"), tr("Instruction")}, parent) {}

void HistoryModel::setContent(Content content)
{
    beginResetModel();
    m_content = std::move(content);
    m_unfolded.clear();
    listRows();
    endResetModel();
}

void HistoryModel::unfold(int row)
{
    beginResetModel();
    m_unfolded.insert(eventOf(row).step);
    listRows();
    endResetModel();
}

void HistoryModel::listRows()
{
    m_rows.clear();
    const std::vector<StoryEvent> &events = m_content.story.events;
    if (m_content.story.source.line != 0)
        m_rows.push_back({Kind::Source});
    for (auto first = events.begin(); first != events.end();) {
        const auto end = std::ranges::upper_bound(events, first->step, {}, &StoryEvent::step);
        listStep(int(first - events.begin()), int(end - events.begin()));
        first = end;
    }
}

void HistoryModel::listStep(int first, int end)
{
    const std::vector<StoryEvent> &events = m_content.story.events;
    const bool folds = end - first > linesBeforeFold + 1 && !m_unfolded.contains(events[first].step);
    const int shownEnd = folds ? first + linesBeforeFold : end;
    std::set<std::string> told;
    for (int event = first; event < end; ++event) {
        for (const std::string &reason : events[event].reasons) {
            // A fold may hide a pass's notes, but never a rule.
            if ((event < shownEnd || !ruleText(reason, m_content.userRules).empty()) && told.insert(reason).second)
                m_rows.push_back({Kind::Reason, event, reason});
        }
        if (event < shownEnd)
            m_rows.push_back({Kind::Event, event});
    }
    if (folds)
        m_rows.push_back({Kind::Fold, shownEnd, {}, end - shownEnd});
}

CodeCell HistoryModel::codeOf(int row) const
{
    if (m_rows[row].kind != Kind::Event)
        return {};
    return {.listing = &m_content.chronicle->wordings(),
            .line = eventOf(row).version,
            .isFaded = eventOf(row).kind == StoryEvent::Kind::Removed || eventOf(row).kind == StoryEvent::Kind::NoCode};
}

QString HistoryModel::reasonText(const std::string &reason) const
{
    const std::string_view rule = ruleText(reason, m_content.userRules);
    return rule.empty() ? toQString(reason) : tr("%1: %2").arg(toQString(reason), toQString(rule));
}

QString HistoryModel::cellText(int index, int column) const
{
    const Row &row = m_rows[index];
    if (row.kind == Kind::Source) {
        const QString cells[] = {tr("Source"), tr("line %1").arg(m_content.story.source.line), m_content.sourceText};
        return cells[column];
    }
    const StoryEvent &event = eventOf(index);
    if (column == StepColumn) {
        const bool repeats = index > 0 && m_rows[index - 1].event >= 0 && eventOf(index - 1).step == event.step;
        return repeats ? QString() : toQString(m_content.stage->steps[event.step].pass);
    }
    if (row.kind == Kind::Fold)
        return column == CodeColumn ? tr("⋯ %n more", nullptr, row.folded) : QString();
    if (row.kind == Kind::Reason) {
        const bool isRule = !ruleText(row.text, m_content.userRules).empty();
        return column == CodeColumn ? reasonText(row.text) : isRule ? tr("rule") : tr("note");
    }
    return column == CodeColumn ? CompactLine(m_content.chronicle->wordings(), event.version).text()
                                : translated(wordFor(event.kind));
}

QString HistoryModel::helpText(int index) const
{
    const Row &row = m_rows[index];
    QStringList lines{cellText(index, CodeColumn)};
    if (row.kind != Kind::Source) {
        const Step &step = m_content.stage->steps[eventOf(index).step];
        if (const std::optional<Help> help = helpForNote(step.pass, row.text, m_content.userRules))
            lines << helpSentences(*help);
        lines << tr("Step %1, %2 · %3")
                     .arg(QString::number(eventOf(index).step), toQString(step.pass), translated(step.group))
              << translated(step.help);
    }
    if (row.kind == Kind::Reason && findUserRule(row.text, m_content.userRules))
        lines << tr("This is your rule. Click to see it in the pipeline.");
    return lines.join('\n');
}

QVariant HistoryModel::cell(int row, int column, int role) const
{
    switch (role) {
    case Qt::DisplayRole: return cellText(row, column);
    case Qt::ToolTipRole: return literalToolTip(helpText(row));
    case Qt::ForegroundRole:
        if (m_rows[row].kind == Kind::Reason && column != StepColumn)
            return theme().warning;
        return column == EventColumn || m_rows[row].kind == Kind::Fold ? theme().faint : theme().text;
    }
    return {};
}

} // namespace passlens
