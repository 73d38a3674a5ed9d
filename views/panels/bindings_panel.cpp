#include "views/panels/bindings_panel.h"

#include "compiler/pipeline/history.h"
#include "compiler/pipeline/mesa_steps.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/panels/bindings_model.h"
#include "views/state/binding_reach.h"
#include "views/state/selection.h"

#include <QPainter>

namespace passlens {
namespace {

constexpr std::string_view assigningPass = "assign_bindings";

/// Shows a marked row as the code views show a selected line, but paler than the row that the user chose.
class MarkDelegate : public RowDelegate
{
public:
    explicit MarkDelegate(BindingsModel *model) : RowDelegate(model), m_model(model) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const bool marked = m_model->isMarked(index.row());
        if (marked)
            painter->fillRect(option.rect, theme().wash(theme().accent, 0.11f));
        RowDelegate::paint(painter, option, index);
        if (marked && index.column() == 0)
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), theme().accent);
    }

private:
    BindingsModel *m_model;
};

int nearestIrStep(const Selection &selection)
{
    const StageResult *stage = selection.stage();
    if (!stage || !stage->history)
        return -1;
    const Result<int> first = findStep(*stage, "first");
    return first ? std::clamp(selection.step(), *first, *findStep(*stage, "last")) : -1;
}

} // namespace

BindingsPanel::BindingsPanel(Selection *selection)
    : Panel("bindings", tr("Bindings")), m_selection(selection), m_model(new BindingsModel(this)),
      m_table(new TableView(m_model, BindingsModel::TypeColumn))
{
    m_table->setItemDelegate(new MarkDelegate(m_model));
    addContent(m_table, 1);
    setFocusProxy(m_table);

    connect(m_table, &TableView::rowChosen, this, &BindingsPanel::chooseRow);
    connect(selection, &Selection::resultChanged, this, &BindingsPanel::forget);
    connect(selection, &Selection::stepChanged, this, &BindingsPanel::refresh);
    connect(selection, &Selection::focusChanged, this, &BindingsPanel::refresh);
    connect(selection, &Selection::staleChanged, this, &Panel::setStale);
    connect(this, &Panel::sightChanged, this, &BindingsPanel::refresh);
}

void BindingsPanel::forget()
{
    m_step = m_assigningStep = -1;
    m_shader.reset();
    m_model->setShader(nullptr);
}

void BindingsPanel::loadTable()
{
    const int step = nearestIrStep(*m_selection);
    if (std::exchange(m_step, step) == step)
        return;
    const StageResult &stage = *m_selection->stage();
    m_shader = stage.history->shaderAt(step);
    const Result<int> assigning = findStep(stage, assigningPass);
    m_assigningStep = assigning ? *assigning : -1;
    if (step >= m_assigningStep)
        m_model->setShader(m_shader);
    else
        m_model->setShader(stage.history->shaderAt(m_assigningStep));
}

void BindingsPanel::refresh()
{
    if (!isInSight())
        return;
    loadTable();
    const std::vector<bool> reached = reachedEntries();
    m_model->setMarks(reached);
    const int first = int(std::ranges::find(reached, true) - reached.begin());
    if (const int current = m_table->currentIndex().row(); current < 0 || !reached[current]) {
        m_table->showRow(-1);
        if (first < int(reached.size()))
            m_table->scrollTo(m_model->index(first, 0), TableView::PositionAtTop);
    }

    QStringList facts;
    if (const auto marked = std::ranges::count(reached, true); marked != 0)
        facts << tr("%1 of %2 selected").arg(marked).arg(reached.size());
    else if (!reached.empty())
        facts << (reached.size() == 1 ? tr("1 entry") : tr("%1 entries").arg(reached.size()));
    if (!reached.empty() && m_selection->step() < m_assigningStep)
        facts << tr("as %1 will number them").arg(toQString(assigningPass));
    setTitle(windowTitle(), facts.join(" · "));
    if (m_selection->stage() && endsInMesa(*m_selection->stage()))
        return m_table->setPlaceholder(tr("Mesa does not print its binding table."));
    m_table->setPlaceholder(m_assigningStep >= 0   ? tr("This stage uses no buffer, texture, sampler or image.")
                            : m_selection->stage() ? tr("The compilation stopped before it gave out bindings.")
                                                   : tr("No bindings yet."));
}

std::vector<bool> BindingsPanel::reachedEntries() const
{
    const std::vector<Binding> &entries = m_model->entries();
    std::vector<bool> reached(entries.size());
    if (entries.empty())
        return reached;
    const auto markWhere = [&](auto test) {
        for (size_t i = 0; i < entries.size(); ++i)
            reached[i] = reached[i] || test(entries[i]);
    };
    const StepCode code = m_selection->code(m_step);
    const std::vector<int> lines = m_selection->highlight(code).lines;
    for (const int index : lines) {
        const Line &line = code->lines[index];
        if (line.key.kind == Ref::Kind::Variable)
            markWhere([&](const Binding &entry) { return entry.variable->id == line.key.id; });
        // Among other lines, a deref is only the way to what they use, and its first link would reach everything.
        Instruction *instruction = line.ir != 0 ? m_shader->instruction(line.ir) : nullptr;
        if (instruction && (lines.size() == 1 || !instruction->is(Category::Deref)))
            markWhere([&](const Binding &entry) { return canReach(*m_shader, *instruction, entry); });
    }
    return reached;
}

void BindingsPanel::chooseRow(int row)
{
    const Binding &entry = m_model->entries()[row];
    const StepCode code = m_selection->code(m_step);
    const int declaration = code->findLine({Ref::Kind::Variable, entry.variable->id});
    if (declaration < 0)
        return; // A later step makes the variable.
    std::vector<Id> accesses;
    for (const Line &line : code->lines) {
        Instruction *instruction = line.ir != 0 ? m_shader->instruction(line.ir) : nullptr;
        if (instruction && !instruction->is(Category::Deref) && canReach(*m_shader, *instruction, entry))
            accesses.push_back(line.ir);
    }
    m_selection->selectDeclaration(m_step, declaration, std::move(accesses));
}

} // namespace passlens
