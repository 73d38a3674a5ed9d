#include "views/panels/uses_model.h"

#include "views/common/compact_line.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/machine/machine_wording.h"
#include "views/state/violations.h"

namespace passlens {

UsesModel::UsesModel(QObject *parent) : TableModel({tr("As"), tr("Block"), tr("Instruction"), tr("Line")}, parent) {}

void UsesModel::setValue(const StepCode &code, const Highlight &highlight, std::span<const Violation> violations)
{
    if (code.listing == m_code.listing && code.step == m_code.step && highlight.value == m_value &&
        highlight.pick == m_pick)
        return;
    beginResetModel();
    m_code = code;
    m_value = highlight.value;
    m_marks = highlight.marks;
    m_pick = highlight.pick;
    m_uses = highlight.uses;
    m_violations.clear();
    std::ranges::copy_if(violations, std::back_inserter(m_violations), [&](const Violation &violation) {
        return m_value == Ref{Ref::Kind::Instruction, violation.value};
    });
    setTitles({tr("As"), m_uses.empty() ? tr("Block") : tr("Bytes"), tr("Instruction"), tr("Line")});
    if (m_uses.empty()) {
        m_references = code ? findReferences(*code, m_value) : std::vector<Reference>();
        // Outside SSA form the order of writes and reads tells the story, so only a sole definition moves.
        const auto defines = [](const Reference &reference) { return reference.token.role == TokenRole::Definition; };
        if (std::ranges::count_if(m_references, defines) == 1)
            std::stable_partition(m_references.begin(), m_references.end(), defines);
        addStaleEntries();
    } else {
        listRegisterUses();
    }
    endResetModel();
}

void UsesModel::listRegisterUses()
{
    std::stable_partition(m_uses.begin(), m_uses.end(), [](RegisterUse use) { return use.sameValue; });
    m_references.clear();
    for (const RegisterUse use : m_uses) {
        const RegisterAccess &access = registerUsageOf(*m_code)->accesses[use.access];
        m_references.push_back({access.line, access.token >= 0 ? m_code->tokens[access.token] : Token()});
    }
}

/// The text shows what instructions read, and so lacks an entry that a pass has left behind on the list.
void UsesModel::addStaleEntries()
{
    for (const Violation &violation : m_violations) {
        const int line = m_code->findLine({Ref::Kind::Instruction, violation.user});
        if (line >= 0 && violation.isStaleEntry)
            m_references.push_back({line, {}});
    }
}

const Violation *UsesModel::violationOf(int row) const
{
    const Reference &reference = m_references[row];
    const auto found = std::ranges::find_if(m_violations, [&](const Violation &violation) {
        return violation.user != 0 && violation.user == m_code->lines[reference.line].ir &&
               violation.isStaleEntry == !reference.token.ref;
    });
    return found == m_violations.end() || definesValue(row) ? nullptr : &*found;
}

QString UsesModel::violationText() const
{
    QStringList sentences;
    for (const Violation &violation : m_violations)
        sentences << tr("✗ %1: %2").arg(valueName(violation.instruction), translated(violation.message));
    return sentences.join('\n');
}

bool UsesModel::definesValue(int row) const
{
    if (m_uses.empty())
        return m_references[row].token.role == TokenRole::Definition;
    return m_uses[row].sameValue && registerUsageOf(*m_code)->accesses[m_uses[row].access].defines();
}

QString UsesModel::roleText(const Token &token) const
{
    switch (token.role) {
    case TokenRole::Definition: return tr("definition");
    case TokenRole::Operand: return tr("operand %1").arg(token.operand);
    case TokenRole::PhiOperand: {
        const auto block = std::ranges::find(m_code->blocks, token.predecessor, &ListingBlock::id);
        return block == m_code->blocks.end() ? tr("phi source") : tr("phi, from %1").arg(toQString(block->label));
    }
    case TokenRole::Condition: return tr("condition");
    case TokenRole::None:
    case TokenRole::Mention: break;
    }
    return tr("mention");
}

QString UsesModel::cellText(int row, int column) const
{
    const Reference &reference = m_references[row];
    const Line &line = m_code->lines[reference.line];
    if (!m_uses.empty() && column == RoleColumn)
        return MachineWording::roleOf(*m_code, m_uses[row]);
    if (!m_uses.empty() && column == BytesColumn)
        return toQString(registerUsageOf(*m_code)->bytesText(m_uses[row].access, 2));
    if (const Violation *violation = violationOf(row); violation && column == RoleColumn) {
        return violation->isStaleEntry                      ? tr("✗ stale entry")
               : violation->instruction == violation->value ? tr("✗ not on the list")
                                                            : tr("✗ %1").arg(roleText(reference.token));
    }
    switch (column) {
    case RoleColumn: return roleText(reference.token);
    case BlockColumn: return line.block == Line::noBlock ? QString() : toQString(m_code->blocks[line.block].label);
    case CodeColumn: return CompactLine(*m_code, reference.line).text();
    default: return toQString(sourceLabelOf(line));
    }
}

QString UsesModel::helpText(int row) const
{
    const QString code = cellText(row, CodeColumn);
    return m_uses.empty() ? code : code + '\n' + MachineWording::relationOf(*m_code, m_pick, m_uses[row]);
}

QVariant UsesModel::cell(int row, int column, int role) const
{
    switch (role) {
    case Qt::DisplayRole: return cellText(row, column);
    case Qt::ToolTipRole: return literalToolTip(helpText(row));
    case Qt::FontRole:
        if (column == RoleColumn && !m_uses.empty() && m_uses[row].access == m_pick.access) {
            QFont bold;
            bold.setBold(true);
            return bold;
        }
        break;
    case Qt::ForegroundRole:
        if (column == RoleColumn && violationOf(row))
            return theme().removed;
        if (column != RoleColumn || (!m_uses.empty() && !m_uses[row].sameValue))
            return theme().faint;
        return definesValue(row) ? theme().opcode : theme().text;
    }
    return {};
}

} // namespace passlens
