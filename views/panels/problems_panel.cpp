#include "views/panels/problems_panel.h"

#include "views/common/severity_icon.h"
#include "views/common/table_view.h"
#include "views/common/text.h"

#include <QFileInfo>

namespace passlens {

/// One column, so that a long message can wrap in a narrow panel.
class ProblemsModel : public TableModel
{
public:
    explicit ProblemsModel(QObject *parent) : TableModel({QString()}, parent) {}

    const Diagnostic &at(int row) const { return m_problems[row]; }

    void setProblems(const std::vector<Diagnostic> &problems)
    {
        beginResetModel();
        m_problems = problems;
        endResetModel();
    }

protected:
    int size() const override { return int(m_problems.size()); }

    QVariant cell(int row, int, int role) const override
    {
        const Diagnostic &problem = at(row);
        switch (role) {
        case Qt::DisplayRole: return describe(problem, QFileInfo(toQString(problem.path)).fileName());
        case Qt::ToolTipRole: return literalToolTip(describe(problem, toQString(problem.path)));
        case Qt::DecorationRole: return severityIcon(problem.severity);
        }
        return {};
    }

private:
    static QString describe(const Diagnostic &problem, QString place)
    {
        if (problem.location.line != 0)
            place += ':' + QString::number(problem.location.line);
        if (problem.location.column != 0)
            place += ':' + QString::number(problem.location.column);
        const QString text = translated(problem.message);
        return place.isEmpty() ? text : ProblemsPanel::tr("%1: %2").arg(place, text);
    }

    std::vector<Diagnostic> m_problems;
};

ProblemsPanel::ProblemsPanel()
    : Panel("problems", tr("Problems")), m_model(new ProblemsModel(this)), m_table(new TableView(m_model, 0))
{
    m_table->setPlaceholder(tr("No problems."));
    m_table->wrapRows();
    addContent(m_table, 1);
    setFocusProxy(m_table);
    addCommand(this, {"next_problem", tr("Next &Problem"), {tr("F2")}}, [this] { m_table->chooseNeighbour(1); });
    addCommand(this, {"previous_problem", tr("Previous P&roblem"), {tr("Shift+F2")}},
               [this] { m_table->chooseNeighbour(-1); });
    connect(m_table, &TableView::rowChosen, this, [this](int row) { emit problemChosen(m_model->at(row), false); });
    connect(m_table, &TableView::rowOpened, this, [this](int row) { emit problemChosen(m_model->at(row), true); });
}

void ProblemsPanel::setProblems(const std::vector<Diagnostic> &problems)
{
    m_model->setProblems(problems);
    const auto warnings = std::ranges::count(problems, Severity::Warning, &Diagnostic::severity);
    const auto errors = std::ssize(problems) - warnings;
    QStringList counts;
    if (errors != 0)
        counts << (errors == 1 ? tr("1 error") : tr("%1 errors").arg(errors));
    if (warnings != 0)
        counts << (warnings == 1 ? tr("1 warning") : tr("%1 warnings").arg(warnings));
    setTitle(windowTitle(), counts.join(", "));
}

} // namespace passlens
