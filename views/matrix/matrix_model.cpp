#include "views/matrix/matrix_model.h"

#include "views/common/spec_text.h"
#include "views/common/text.h"
#include "views/common/theme.h"

#include <QLocale>

#include <algorithm>

namespace passlens {
namespace {

QString groupName(int group)
{
    constexpr int letters = 26;
    return QChar('A' + group % letters) + (group < letters ? QString() : QString::number(group / letters));
}

} // namespace

MatrixModel::MatrixModel(QObject *parent)
    : TableModel({tr("Profile"), tr("Code"), tr("Instr."), tr("Regs"), tr("Spills"), tr("Result")}, parent)
{}

void MatrixModel::show(Matrix matrix, std::optional<Stage> stage)
{
    beginResetModel();
    m_matrix = std::move(matrix);
    m_stage = stage;
    m_groups = m_matrix.codeGroups(stage);
    endResetModel();
}

QString MatrixModel::summary() const
{
    if (m_groups.empty())
        return {};
    const auto accepted = std::ranges::count_if(m_groups, [](int group) { return group >= 0; });
    const int codes = std::ranges::max(m_groups) + 1;
    const QString share = tr("%1 of %2 accept it").arg(accepted).arg(m_groups.size());
    return codes < 2 ? share : tr("%1, %2 codes").arg(share).arg(codes);
}

QStringList MatrixModel::twinsOf(int row) const
{
    QStringList names;
    for (int other = 0; other < size(); ++other) {
        if (other != row && m_groups[other] == m_groups[row])
            names << shortSpec(toQString(m_matrix.rows[other].spec));
    }
    return names;
}

QString MatrixModel::result(int row) const
{
    const MatrixRow &entry = m_matrix.rows[row];
    if (const std::optional<Diagnostic> &refusal = entry.summary.refusal) {
        if (!entry.isLoaded)
            return tr("Cannot be loaded: %1").arg(problemText(*refusal));
        return tr("Refused: %1")
            .arg(refusal->profileKey.empty() ? translated(refusal->message) : toQString(refusal->profileKey));
    }
    const std::optional<CodeSummary> code = entry.code(m_stage);
    if (!code)
        return tr("No code for this stage");
    const QStringList twins = twinsOf(row);
    if (code->caveat && entry.backend == Backend::Intel)
        return twins.isEmpty() ? tr("Scalar form") : tr("Scalar form, same as %1").arg(twins.join(", "));
    return twins.isEmpty() ? tr("Accepted") : tr("Same as %1").arg(twins.join(", "));
}

QString MatrixModel::details(int row) const
{
    const MatrixRow &entry = m_matrix.rows[row];
    const std::optional<Diagnostic> &refusal = entry.summary.refusal;
    const QString spec = toQString(entry.spec);
    QStringList lines{spec == text(row, ProfileColumn) ? QString() : spec, translatedDescription(entry.description),
                      refusal ? problemText(*refusal) : result(row)};
    const std::optional<CodeSummary> code = entry.code(m_stage);
    if (code && code->caveat)
        lines << translated(*code->caveat);
    if (code && entry.backend == Backend::Tgsi)
        lines << tr("TGSI's instructions and registers hold four components, and it never spills.");
    if (code && entry.backend == Backend::Mesa)
        lines << tr("Mesa does not say how many registers it uses.");
    lines.removeAll(QString());
    return lines.join('\n');
}

QString MatrixModel::text(int row, int column) const
{
    if (column == ProfileColumn)
        return abridgedSpec(toQString(m_matrix.rows[row].spec));
    if (column == ResultColumn)
        return result(row);
    const std::optional<CodeSummary> code = m_matrix.rows[row].code(m_stage);
    if (!code)
        return column == CodeColumn ? "✕" : "";
    if (column == CodeColumn)
        return groupName(m_groups[row]);
    const Measure measure = allMeasures[column - FirstMeasureColumn];
    return isCounted(measure, m_matrix.rows[row].backend) ? QLocale().toString((*code)[measure]) : "–";
}

QVariant MatrixModel::cell(int row, int column, int role) const
{
    const MatrixRow &entry = m_matrix.rows[row];
    switch (role) {
    case Qt::DisplayRole: return text(row, column);
    case Qt::ToolTipRole:
        return literalToolTip(column == CodeColumn ? tr("Profiles with the same letter give identical code.")
                                                   : details(row));
    case Qt::ForegroundRole: return entry.summary.refusal && column != ProfileColumn ? theme().removed : theme().text;
    case Qt::BackgroundRole:
        // A colour for each code that several profiles share.
        if (column == CodeColumn && m_groups[row] >= 0 && !twinsOf(row).isEmpty())
            return theme().wash(theme().tints[m_groups[row] % Theme::tintCount], 0.35f);
        return {};
    case Qt::FontRole: {
        QFont font;
        font.setBold(entry.isInUse);
        return font;
    }
    }
    return {};
}

} // namespace passlens
