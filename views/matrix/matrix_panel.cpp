#include "views/matrix/matrix_panel.h"

#include "views/common/chooser.h"
#include "views/common/text.h"
#include "views/matrix/matrix_model.h"

#include <QToolButton>

namespace passlens {

MatrixPanel::MatrixPanel()
    : Panel("matrix", tr("Matrix")), m_model(new MatrixModel(this)),
      m_table(new TableView(m_model, MatrixModel::ResultColumn)), m_stages(new Chooser("matrix_stage")),
      m_details(makeExplanation())
{
    m_use = addCommand(this, {"use_matrix_row", tr("&Use This Row's Profile"), {}},
                       [this] { emit profileChosen(currentSpec()); });
    m_compare = addCommand(this, {"compare_matrix_row", tr("&Compare With This Row"), {}},
                           [this] { emit compareWanted(currentSpec()); });
    m_withMesa = addSwitch(this, {"matrix_with_mesa", tr("&Include Mesa in the Matrix"), {tr("Ctrl+Alt+Shift+M")}},
                           false, [this](bool) { restart(); });
    m_withMesa->setIconText(tr("Mesa"));
    m_withMesa->setToolTip(tr("Also run Mesa's driver for each of its profiles"));
    m_use->setIconText(tr("Use"));
    m_compare->setIconText(tr("Compare"));
    m_compare->setToolTip(tr("Compare with this row's profile (Enter, or a double click)"));
    m_stages->setAccessibleName(tr("Stage"));
    m_stages->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_stages->hide();
    addTool(m_stages);
    addTool(buttonFor(m_withMesa));
    addTool(buttonFor(m_use));
    addTool(buttonFor(m_compare));
    addContent(m_table, 1);
    addContent(m_details);
    m_details->setMinimumWidth(1);
    m_table->setPlaceholder(tr("Nothing has been compiled yet."));
    setFocusProxy(m_table);
    showRow();

    m_table->setMainCommand(m_compare);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &MatrixPanel::showRow);
    connect(m_stages, &QComboBox::activated, this, [this] { showMatrix(m_model->matrix()); });
    connect(this, &Panel::sightChanged, this, &MatrixPanel::followSight);
}

void MatrixPanel::setRequest(const Request &request, const QStringList &specs)
{
    setStale(false);
    m_request = request;
    m_specs.clear();
    for (const QString &spec : specs)
        m_specs.push_back(spec.toStdString());
    restart();
}

void MatrixPanel::restart()
{
    m_isCurrent = false;
    m_worker.cancel();
    followSight();
}

void MatrixPanel::showEvent(QShowEvent *)
{
    followSight();
}

void MatrixPanel::followSight()
{
    if (!isInSight())
        return m_worker.cancel();
    if (!m_request || m_isCurrent || isBusy())
        return;
    m_table->setPlaceholder(tr("Compiling for every profile…"));
    setTitle(windowTitle(), tr("compiling…"));
    m_worker.submit([this, request = *m_request, specs = m_specs,
                     withMesa = m_withMesa->isChecked()](const std::stop_token &stop) -> Worker::Answer {
        return [this, matrix = makeMatrix(request, specs, stop, withMesa)] { accept(matrix); };
    });
}

void MatrixPanel::accept(const Matrix &matrix)
{
    m_isCurrent = true;
    const QVariant chosen = m_stages->currentData();
    const std::vector<Stage> stages = matrix.stages();
    m_stages->clear();
    m_stages->addItem(tr("All stages"));
    for (const Stage stage : stages)
        m_stages->addItem(stageTitles()[int(stage)], int(stage));
    m_stages->setCurrentIndex(stages.size() > 1 ? std::max(0, m_stages->findData(chosen)) : 0);
    m_stages->setVisible(stages.size() > 1);
    showMatrix(matrix);
}

void MatrixPanel::showMatrix(const Matrix &matrix)
{
    const std::string spec = currentSpec().toStdString();
    const QVariant stage = m_stages->currentData();
    m_model->show(matrix, stage.isValid() ? std::optional(Stage(stage.toInt())) : std::nullopt);
    const std::vector<MatrixRow> &rows = m_model->matrix().rows;
    const auto kept = std::ranges::find(rows, spec, &MatrixRow::spec);
    m_table->showRow(kept == rows.end() ? -1 : int(kept - rows.begin()));
    setTitle(windowTitle(), m_model->summary());
    showRow();
}

void MatrixPanel::showRow()
{
    const int index = m_table->currentIndex().row();
    const MatrixRow *row = index < 0 ? nullptr : &m_model->matrix().rows[index];
    m_use->setEnabled(row && row->isLoaded && !row->isInUse);
    m_compare->setEnabled(m_use->isEnabled());
    m_details->setText(row ? m_model->details(index) : QString());
    m_details->setVisible(row != nullptr);
}

QString MatrixPanel::currentSpec() const
{
    const int row = m_table->currentIndex().row();
    return row < 0 ? QString() : toQString(m_model->matrix().rows[row].spec);
}

} // namespace passlens
