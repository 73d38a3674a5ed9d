#include "views/corpus/corpus_model.h"

#include "views/common/spec_text.h"
#include "views/common/text.h"
#include "views/common/theme.h"

#include <QLocale>

#include <algorithm>

namespace passlens {
namespace {

QString refusalText(const ShaderReport &shader, int side)
{
    return shader.refusal[side] ? problemText(*shader.refusal[side]) : QString();
}

} // namespace

CorpusModel::CorpusModel(const CorpusReport *report, QObject *parent) : TableModel({}, parent), m_report(report)
{
    show({});
}

QString CorpusModel::outcomeTitle(CorpusOutcome outcome)
{
    return QStringList{tr("Helped"), tr("Hurt"), tr("Unchanged"), tr("Gained"), tr("Lost"), tr("Refused by both")}.at(
        int(outcome));
}

QColor CorpusModel::colourOf(CorpusOutcome outcome)
{
    const Theme &t = theme();
    return std::array{t.added, t.removed, t.faint, t.accent, t.warning, t.faint}[size_t(outcome)];
}

QColor CorpusModel::colourOfChange(int64_t change)
{
    return colourOf(change < 0 ? CorpusOutcome::Helped : change > 0 ? CorpusOutcome::Hurt : CorpusOutcome::Unchanged);
}

QString CorpusModel::changeText(int64_t change)
{
    return (change > 0 ? "+" : change < 0 ? "−" : "") + QLocale().toString(qlonglong(std::abs(change)));
}

QString CorpusModel::percentText(int64_t before, int64_t after)
{
    const std::optional<double> percent = percentChange(before, after);
    if (!percent || before == after)
        return percent ? QString() : tr("from none");
    return tr("%1%2 %").arg(*percent > 0 ? "+" : "−", QLocale().toString(std::abs(*percent), 'f', 1));
}

QString CorpusModel::sideTitle(const CorpusReport &report, int side)
{
    constexpr int longestTitle = 10;
    const auto nameOf = [&](int which) { return shortSpec(toQString(report.profile[which].spec)); };
    if (std::max(nameOf(0).size(), nameOf(1).size()) <= longestTitle)
        return nameOf(side);
    return side == 0 ? tr("From") : tr("To");
}

QString CorpusModel::sideName(int side) const
{
    return shortSpec(toQString(m_report->profile[side].spec));
}

bool CorpusModel::passesFilter(const ShaderReport &shader) const
{
    if (!m_choice.outcomes.empty() && !m_choice.outcomes.contains(shader.outcome(measure())))
        return false;
    const auto mentions = [this](const QString &text) { return text.contains(m_choice.text, Qt::CaseInsensitive); };
    return m_choice.text.isEmpty() || mentions(toQString(shader.pipeline)) || mentions(refusalText(shader, 0)) ||
           mentions(refusalText(shader, 1));
}

void CorpusModel::show(const Choice &choice)
{
    beginResetModel();
    m_choice = choice;
    QStringList titles{tr("Shader"), tr("Stage"),  tr("Outcome"), sideTitle(*m_report, 0), sideTitle(*m_report, 1),
                       tr("Change"), tr("Percent")};
    titles[m_sortColumn] += m_order == Qt::AscendingOrder ? " ▴" : " ▾";
    setTitles(titles);
    m_rows.clear();
    const std::vector<ShaderReport> &shaders = m_report->shaders;
    for (int index = 0; index < std::ssize(shaders); ++index) {
        if (passesFilter(shaders[index]))
            m_rows.push_back(index);
    }
    const bool ascends = m_order == Qt::AscendingOrder;
    std::ranges::stable_sort(m_rows, [&](int first, int second) {
        const ShaderReport &a = shaders[first];
        const ShaderReport &b = shaders[second];
        if (m_sortColumn == NameColumn)
            return ascends ? a.name < b.name : b.name < a.name;
        const std::optional<double> x = sortKey(a);
        const std::optional<double> y = sortKey(b);
        if (x == y)
            return std::pair(a.outcome(measure()), a.place) < std::pair(b.outcome(measure()), b.place);
        return !x || !y ? x.has_value() : (*x < *y) == ascends;
    });
    endResetModel();
}

void CorpusModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_order = order;
    show(m_choice);
}

std::optional<double> CorpusModel::sortKey(const ShaderReport &shader) const
{
    if (m_sortColumn == StageColumn)
        return shader.stage ? std::optional(int(*shader.stage)) : std::nullopt;
    if (m_sortColumn == OutcomeColumn)
        return int(shader.outcome(measure()));
    if (m_sortColumn == FirstColumn || m_sortColumn == SecondColumn) {
        const std::optional<CodeSummary> &code = shader.code[m_sortColumn - FirstColumn];
        return code ? std::optional((*code)[measure()]) : std::nullopt;
    }
    if (!shader.hasBothSides())
        return std::nullopt;
    return m_sortColumn == ChangeColumn ? shader.change(measure()) : shader.relativeChange(measure());
}

int CorpusModel::rowOf(int shaderIndex) const
{
    const auto found = std::ranges::find(m_rows, shaderIndex);
    return found == m_rows.end() ? -1 : int(found - m_rows.begin());
}

QString CorpusModel::details(int row) const
{
    const ShaderReport &report = shader(row);
    const QString name = toQString(report.pipeline);
    QStringList lines{report.stage ? tr("%1, %2 stage").arg(name, text(report, StageColumn)) : name};
    if (report.refusal[0] && refusalText(report, 0) == refusalText(report, 1))
        return (lines << tr("Both refuse it: %1").arg(refusalText(report, 0))).join('\n');
    for (const int side : {0, 1}) {
        if (const std::optional<CodeSummary> &code = report.code[side]) {
            const auto figure = [&](Measure measure) {
                return isCounted(measure, m_report->profile[side].backend) ? QLocale().toString((*code)[measure])
                                                                           : tr("unknown");
            };
            lines << tr("%1: instructions %2, registers %3, spills %4")
                         .arg(sideName(side), figure(Measure::Instructions), figure(Measure::Registers),
                              figure(Measure::Spills));
        } else {
            lines << tr("%1 refuses it: %2").arg(sideName(side), refusalText(report, side));
        }
    }
    return lines.join('\n');
}

QString CorpusModel::text(const ShaderReport &shader, int column) const
{
    switch (column) {
    case NameColumn: return toQString(shader.name);
    case StageColumn: return shader.stage ? toQString(stageSuffix(*shader.stage)) : QString();
    case OutcomeColumn: return shader.hasSameCode() ? tr("Identical") : outcomeTitle(shader.outcome(measure()));
    case FirstColumn:
    case SecondColumn: {
        const int side = column - FirstColumn;
        if (shader.code[side])
            return QLocale().toString((*shader.code[side])[measure()]);
        const std::optional<Diagnostic> &refusal = shader.refusal[side];
        return refusal && !refusal->profileKey.empty() ? "✕ " + toQString(refusal->profileKey) : "✕";
    }
    }
    if (!shader.hasBothSides())
        return {};
    return column == ChangeColumn ? changeText(shader.change(measure()))
                                  : percentText((*shader.code[0])[measure()], (*shader.code[1])[measure()]);
}

QVariant CorpusModel::cell(int row, int column, int role) const
{
    const ShaderReport &report = shader(row);
    switch (role) {
    case Qt::DisplayRole: return text(report, column);
    case Qt::ToolTipRole: return literalToolTip(details(row));
    case Qt::ForegroundRole:
        if (column == OutcomeColumn)
            return colourOf(report.outcome(measure()));
        return column >= ChangeColumn && report.hasBothSides() ? colourOfChange(report.change(measure()))
                                                               : theme().text;
    }
    return {};
}

} // namespace passlens
