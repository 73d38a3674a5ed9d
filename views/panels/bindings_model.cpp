#include "views/panels/bindings_model.h"

#include "compiler/ir/syntax.h"
#include "views/common/text.h"
#include "views/common/theme.h"

namespace passlens {
namespace {

bool looksAlike(const Binding &a, const Binding &b)
{
    return a.kind == b.kind && a.index == b.index && a.name == b.name && a.type == b.type;
}

} // namespace

BindingsModel::BindingsModel(QObject *parent)
    : TableModel({tr("Kind"), tr("#"), tr("Name"), tr("Base"), tr("Size"), tr("Set"), tr("Binding"), tr("Type")},
                 parent)
{}

void BindingsModel::setShader(std::shared_ptr<const Shader> shader)
{
    std::vector<Binding> entries = shader ? bindingTable(*shader) : std::vector<Binding>();
    // Few steps change the table, and the others leave the chosen row where it is.
    const bool changes = !std::ranges::equal(entries, m_entries, looksAlike);
    if (changes)
        beginResetModel();
    m_shader = std::move(shader);
    m_entries = std::move(entries);
    m_marks.resize(m_entries.size());
    if (changes)
        endResetModel();
}

void BindingsModel::setMarks(std::vector<bool> marks)
{
    m_marks = std::move(marks);
    if (!m_entries.empty())
        emit dataChanged(index(0, 0), index(size() - 1, TypeColumn));
}

QString BindingsModel::kindText(BindingKind kind)
{
    switch (kind) {
    case BindingKind::Ubo: return tr("ubo");
    case BindingKind::Ssbo: return tr("ssbo");
    case BindingKind::Texture: return tr("texture");
    case BindingKind::Sampler: return tr("sampler");
    case BindingKind::Image: return tr("image");
    }
    return {};
}

QString BindingsModel::cellText(const Binding &entry, int column)
{
    switch (column) {
    case KindColumn: return kindText(entry.kind);
    case IndexColumn: return QString::number(entry.index);
    case NameColumn: return toQString(entry.name);
    case TypeColumn: return toQString(typeText(entry.type));
    case SetColumn: return QString::number(entry.variable->set);
    case BindingColumn: return QString::number(entry.variable->binding);
    case BaseColumn: return QString::number(entry.arrayBase);
    default: return QString::number(entry.arraySize);
    }
}

QString BindingsModel::toolTip(const Binding &entry)
{
    QString text = tr("%1, of type %2, is entry %3 of the %4 table.")
                       .arg(cellText(entry, NameColumn), cellText(entry, TypeColumn), cellText(entry, IndexColumn),
                            cellText(entry, KindColumn));
    if (entry.arraySize > 1) {
        text += '\n' + tr("One run-time index can reach entries %1 to %2.")
                           .arg(entry.arrayBase)
                           .arg(entry.arrayBase + entry.arraySize - 1);
    }
    return literalToolTip(text);
}

QVariant BindingsModel::cell(int row, int column, int role) const
{
    switch (role) {
    case Qt::DisplayRole: return cellText(m_entries[row], column);
    case Qt::ToolTipRole: return toolTip(m_entries[row]);
    case Qt::ForegroundRole:
        if (column == BaseColumn || column == SizeColumn)
            return m_entries[row].arraySize > 1 ? theme().text : theme().faint;
        return column == TypeColumn ? theme().type : column == KindColumn ? theme().faint : theme().text;
    }
    return {};
}

} // namespace passlens
