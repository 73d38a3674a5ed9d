#include "views/panels/uses_model.h"

#include "views/common/compact_line.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/machine/machine_wording.h"

namespace passlens {

UsesModel::UsesModel(QObject *parent) : TableModel({tr("As"), tr("Block"), tr("Instruction"), tr("Line")}, parent) {}

void UsesModel::setValue(const StepCode &code, const Highlight &highlight)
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
    setTitles({tr("As"), m_uses.empty() ? tr("Block") : tr("Bytes"), tr("Instruction"), tr("Line")});
    if (m_uses.empty()) {
        m_references = code ? findReferences(*code, m_value) : std::vector<Reference>();
        // Outside SSA form the order of writes and reads tells the story, so only a sole definition moves.
        const auto defines = [](const Reference &reference) { return reference.token.role == TokenRole::Definition; };
        if (std::ranges::count_if(m_references, defines) == 1)
            std::stable_partition(m_references.begin(), m_references.end(), defines);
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
        if (column != RoleColumn || (!m_uses.empty() && !m_uses[row].sameValue))
            return theme().faint;
        return definesValue(row) ? theme().accent : theme().text;
    }
    return {};
}

} // namespace passlens
