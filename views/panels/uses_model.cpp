#include "views/panels/uses_model.h"

#include "views/common/compact_line.h"
#include "views/common/text.h"
#include "views/common/theme.h"

namespace passlens {

UsesModel::UsesModel(QObject *parent) : TableModel({tr("As"), tr("Block"), tr("Instruction"), tr("Line")}, parent) {}

void UsesModel::setValue(const StepCode &code, Ref value)
{
    if (code.listing == m_code.listing && code.step == m_code.step && value == m_value)
        return;
    beginResetModel();
    m_code = code;
    m_value = value;
    m_references = code ? findReferences(*code, value) : std::vector<Reference>();
    // Outside SSA form the order of writes and reads tells the story, so only a sole definition moves.
    const auto defines = [](const Reference &reference) { return reference.token.role == TokenRole::Definition; };
    if (std::ranges::count_if(m_references, defines) == 1)
        std::stable_partition(m_references.begin(), m_references.end(), defines);
    endResetModel();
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

QString UsesModel::cellText(const Reference &reference, int column) const
{
    const Line &line = m_code->lines[reference.line];
    switch (column) {
    case RoleColumn: return roleText(reference.token);
    case BlockColumn: return line.block == Line::noBlock ? QString() : toQString(m_code->blocks[line.block].label);
    case CodeColumn: return CompactLine(*m_code, reference.line).text();
    default: return toQString(sourceLabelOf(line));
    }
}

QVariant UsesModel::cell(int row, int column, int role) const
{
    const Reference &reference = m_references[row];
    switch (role) {
    case Qt::DisplayRole: return cellText(reference, column);
    case Qt::ToolTipRole: return literalToolTip(cellText(reference, CodeColumn));
    case Qt::ForegroundRole:
        if (column != RoleColumn)
            return theme().faint;
        return reference.token.role == TokenRole::Definition ? theme().accent : theme().text;
    }
    return {};
}

} // namespace passlens
