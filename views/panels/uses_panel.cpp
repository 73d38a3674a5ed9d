#include "views/panels/uses_panel.h"

#include "views/common/code_delegate.h"
#include "views/common/text.h"
#include "views/machine/machine_wording.h"
#include "views/panels/uses_model.h"
#include "views/state/violations.h"

namespace passlens {

UsesPanel::UsesPanel(Selection *selection)
    : Panel("uses", tr("Uses")), m_selection(selection), m_model(new UsesModel(this)),
      m_table(new TableView(m_model, UsesModel::CodeColumn)), m_violation(makeExplanation())
{
    m_table->setItemDelegateForColumn(
        UsesModel::CodeColumn, new CodeDelegate(this, [this](int row) {
            const Reference &reference = m_model->references()[row];
            return CodeCell{m_model->code().listing.get(), reference.line, reference.token, m_model->marks()};
        }));
    m_violation->setProperty("mood", "bad");
    addContent(m_violation);
    addContent(m_table, 1);
    setFocusProxy(m_table);
    addCommand(this, {"definition", tr("Go to &Definition"), {tr("F12")}}, [this] { goToDefinition(); });
    addCommand(this, {"next_use", tr("Next &Use"), {tr("F4")}}, [this] { m_table->chooseNeighbour(1); });
    addCommand(this, {"previous_use", tr("Previous U&se"), {tr("Shift+F4")}}, [this] { m_table->chooseNeighbour(-1); });

    connect(m_table, &TableView::rowChosen, this, &UsesPanel::goToRow);
    connect(selection, &Selection::stepChanged, this, &UsesPanel::showValue);
    connect(selection, &Selection::focusChanged, this, &UsesPanel::showValue);
    connect(selection, &Selection::staleChanged, this, &Panel::setStale);
    showValue();
}

void UsesPanel::showValue()
{
    const StepCode code = m_selection->code(m_selection->valueStep());
    const Highlight highlight = m_selection->highlight(code);
    m_model->setValue(code, highlight, violationsAt(*m_selection, code.step));
    m_violation->setText(m_model->violationText());
    m_violation->setVisible(!m_violation->text().isEmpty());
    updateTitle();

    const std::vector<Reference> &references = m_model->references();
    const auto isSelected = [&](const Reference &use) { return std::ranges::binary_search(highlight.lines, use.line); };
    // One line can have several rows; the one that the user chose stays.
    if (const int current = m_table->currentIndex().row(); current < 0 || !isSelected(references[current])) {
        const auto found = std::ranges::find_if(references, isSelected);
        const std::vector<RegisterUse> &uses = m_model->uses();
        const auto picked = size_t(std::ranges::find(uses, highlight.pick.access, &RegisterUse::access) - uses.begin());
        m_table->showRow(picked < uses.size() && isSelected(references[picked]) ? int(picked)
                         : found == references.end()                            ? -1
                                                                                : int(found - references.begin()));
    }
    if (code && code->language == Language::Glsl)
        return m_table->setPlaceholder(tr("Source text has no values to follow. They begin with the SPIR-V."));
    const bool lineHasNoCode = code && highlight.lines.empty() && m_selection->sourceLine() != 0;
    m_table->setPlaceholder(
        lineHasNoCode ? tr("What is selected on line %1 has no code at this step.").arg(m_selection->sourceLine())
                      : tr("Click a value to see its definition and its uses."));
}

void UsesPanel::updateTitle()
{
    const std::vector<Reference> &references = m_model->references();
    if (references.empty())
        return setTitle(windowTitle());
    const StepCode &code = m_model->code();
    const QString pass = toQString(m_selection->stage()->steps[code.step].pass);
    if (!m_model->uses().empty()) {
        return setTitle(
            tr("Uses of %1").arg(MachineWording::nameOf(*code, m_model->pick())),
            tr("%1 · after %2").arg(MachineWording::reachOf(*code, m_model->pick(), m_model->uses()), pass));
    }
    const Reference &first = references.front();
    const auto uses = std::ranges::count_if(references, [](const Reference &reference) {
        return reference.token.ref && reference.token.role != TokenRole::Definition;
    });
    // Control reaches a block, and an index reaches a variable, whether or not an instruction names it.
    const Ref::Kind kind = m_model->value().kind;
    const QString none = kind == Ref::Kind::Block || kind == Ref::Kind::Variable ? tr("not mentioned")
                         : kind == Ref::Kind::Register                           ? tr("not read")
                                                                                 : tr("unused");
    const QString count = uses == 0 ? none : uses == 1 ? tr("1 use") : tr("%1 uses").arg(uses);
    setTitle(tr("Uses of %1").arg(toQString(code->textOf(code->lines[first.line], first.token))),
             tr("%1 after %2").arg(count, pass));
}

void UsesPanel::goToRow(int row)
{
    const int line = m_model->references()[row].line;
    if (m_model->uses().empty())
        m_selection->selectLine(m_model->code().step, line, m_model->value());
    else
        m_selection->selectOperand(m_model->code().step, m_model->pick(), line);
}

void UsesPanel::goToDefinition()
{
    // Of several definitions, the last one before the current row is the likeliest to reach it. In machine code all
    // are known to reach it, and each has its turn.
    const int count = m_model->rowCount();
    const int from = std::max(m_table->currentIndex().row(), 0);
    for (int tried = 0, distance = m_model->uses().empty() ? 0 : 1; tried < count; ++tried, ++distance) {
        const int row = (from - distance + count) % count;
        if (m_model->definesValue(row)) {
            m_table->showRow(row);
            return goToRow(row);
        }
    }
}

} // namespace passlens
