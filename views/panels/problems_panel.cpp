#include "views/panels/problems_panel.h"

#include "views/common/severity_icon.h"
#include "views/common/table_view.h"
#include "views/common/text.h"
#include "views/state/run_state.h"
#include "views/state/selection.h"

namespace passlens {

/// One column, so that a long message can wrap in a narrow panel.
class ProblemsModel : public TableModel
{
public:
    explicit ProblemsModel(QObject *parent) : TableModel({QString()}, parent) {}

    const std::vector<Diagnostic> &problems() const { return m_problems; }
    std::span<const exec::Problem> runProblems() const
    {
        return m_outcome ? std::span(m_outcome->preview->problems) : std::span<const exec::Problem>();
    }

    /// Null for none.
    void setOutcome(std::shared_ptr<const Outcome> outcome)
    {
        if ((outcome ? outcome->preview : nullptr) == (m_outcome ? m_outcome->preview : nullptr))
            return;
        beginResetModel();
        m_outcome = std::move(outcome);
        endResetModel();
    }

    void setProblems(const std::vector<Diagnostic> &problems)
    {
        beginResetModel();
        m_problems = problems;
        endResetModel();
    }

protected:
    int size() const override { return int(m_problems.size() + runProblems().size()); }

    QVariant cell(int row, int, int role) const override
    {
        if (row >= int(m_problems.size()))
            return runCell(runProblems()[row - m_problems.size()], role);
        const Diagnostic &problem = m_problems[row];
        switch (role) {
        case Qt::DisplayRole: return problemText(problem);
        case Qt::ToolTipRole: return literalToolTip(problemText(problem, true));
        case Qt::DecorationRole: return severityIcon(problem.severity);
        }
        return {};
    }

private:
    static QVariant runCell(const exec::Problem &problem, int role)
    {
        using Kind = exec::Incident::Kind;
        const exec::Incident &incident = problem.incident;
        if (role == Qt::DecorationRole)
            return severityIcon(incident.kind == Kind::Fault || incident.kind == Kind::OutOfBudget ? Severity::Error
                                                                                                   : Severity::Warning);
        if (role != Qt::DisplayRole)
            return {};
        QString text = translated(exec::describe(incident));
        if (incident.kind != Kind::Fault)
            text = ProblemsPanel::tr("%1: %2").arg(translated(exec::describe(incident.invocation)), text);
        if (problem.source.line != 0)
            text = ProblemsPanel::tr("Line %1, %2").arg(problem.source.line).arg(text);
        if (incident.count > 1)
            text = ProblemsPanel::tr("%1 (%L2 times)").arg(text).arg(incident.count);
        return (text + '\n' + toQString(problem.instruction).simplified()).trimmed();
    }

    std::vector<Diagnostic> m_problems;
    std::shared_ptr<const Outcome> m_outcome;
};

ProblemsPanel::ProblemsPanel(Selection *selection)
    : Panel("problems", tr("Problems")), m_selection(selection), m_model(new ProblemsModel(this)),
      m_table(new TableView(m_model, 0))
{
    m_table->setPlaceholder(tr("No problems."));
    m_table->wrapRows();
    addContent(m_table, 1);
    setFocusProxy(m_table);
    addCommand(this, {"next_problem", tr("Next &Problem"), {tr("F2")}}, [this] { m_table->chooseNeighbour(1); });
    addCommand(this, {"previous_problem", tr("Previous P&roblem"), {tr("Shift+F2")}},
               [this] { m_table->chooseNeighbour(-1); });
    connect(m_table, &TableView::rowChosen, this, [this](int row) { choose(row, false); });
    connect(m_table, &TableView::rowOpened, this, [this](int row) { choose(row, true); });
    connect(&selection->run(), &RunState::outcomeChanged, this, &ProblemsPanel::showRunProblems);
    connect(&selection->run(), &RunState::sightChanged, this, &ProblemsPanel::showRunProblems);
}

void ProblemsPanel::choose(int row, bool edit)
{
    const std::vector<Diagnostic> &problems = m_model->problems();
    if (row < int(problems.size()))
        emit problemChosen(problems[row], edit);
    else
        m_selection->run().goTo(exec::Problem(m_model->runProblems()[row - problems.size()]));
}

/// Those of another step stay while the next run is on its way. Those of another compilation lead nowhere.
void ProblemsPanel::showRunProblems()
{
    const RunState &run = m_selection->run();
    const bool applies =
        run.outcome() && run.outcome()->subject == run.subject() && (run.showsPreview() || run.isOutcomeCurrent());
    m_model->setOutcome(applies && !run.outcome()->preview->problems.empty() ? run.outcome() : nullptr);
    showCounts();
}

void ProblemsPanel::setProblems(const std::vector<Diagnostic> &problems)
{
    m_model->setProblems(problems);
    showCounts();
}

void ProblemsPanel::showCounts()
{
    const std::vector<Diagnostic> &problems = m_model->problems();
    const auto warnings = std::ranges::count(problems, Severity::Warning, &Diagnostic::severity);
    const auto errors = std::ssize(problems) - warnings;
    QStringList counts;
    if (errors != 0)
        counts << (errors == 1 ? tr("1 error") : tr("%1 errors").arg(errors));
    if (warnings != 0)
        counts << (warnings == 1 ? tr("1 warning") : tr("%1 warnings").arg(warnings));
    if (!m_model->runProblems().empty())
        counts << tr("%1 in the run").arg(m_model->runProblems().size());
    setTitle(windowTitle(), counts.join(", "));
}

} // namespace passlens
