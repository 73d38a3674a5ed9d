#include "views/corpus/corpus_window.h"

#include "views/common/chooser.h"
#include "views/common/save_file.h"
#include "views/common/text.h"
#include "views/corpus/change_plot.h"
#include "views/corpus/shaders_panel.h"
#include "views/corpus/totals_panel.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>

namespace passlens {

CorpusWindow::CorpusWindow(QWidget *parent)
    : QWidget(parent, Qt::Window), m_path(new QLineEdit), m_problem(makeExplanation()), m_status(new ElidedLabel),
      m_progress(new QProgressBar), m_pages(new QStackedWidget), m_totals(new TotalsPanel),
      m_shaders(new ShadersPanel(&m_run.report()))
{
    setObjectName("corpus_window");
    setWindowTitle(tr("Corpus Report — PassLens"));
    m_problem->setProperty("mood", "bad");
    m_status->setObjectName("corpus_status");
    m_status->setContentsMargins(8, 4, 8, 4);
    m_progress->setTextVisible(false);
    auto *welcome = makeExplanation();
    welcome->setAlignment(Qt::AlignCenter);
    welcome->setText(tr("Choose a folder of shaders, or a list that names the files of one pipeline on each line.\n"
                        "The report says which shaders the second profile helps, hurts, gains and loses."));
    m_pages->addWidget(welcome);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeForm());
    column->addWidget(m_problem);
    column->addWidget(m_pages, 1);
    column->addWidget(m_progress);
    column->addWidget(m_status);
    m_pages->addWidget(makeResults());
    resize(QSize(1240, 720).boundedTo(parent->size() * 0.94));

    addCommand(this, {"close_report", tr("Close"), {QKeySequence::Close}}, [this] { close(); });
    addCommand(this, {"cancel_report", tr("Cancel"), {QKeySequence::Cancel}}, [this] { m_run.cancel(); });
    connect(&m_run, &CorpusRun::changed, this, &CorpusWindow::showReport);
    connect(&m_run, &CorpusRun::restarted, this, [this] {
        m_shaders->forgetShader();
        showReport();
        m_pages->setCurrentIndex(1);
        m_shaders->setFocus();
    });
    connect(&m_run, &CorpusRun::failed, this,
            [this](const Diagnostic &problem) { showProblem(problemText(problem, true)); });
    showProblem({});
}

CorpusWindow::~CorpusWindow()
{
    // Hiding the window lays out its table, which must be gone before the report that it reads.
    delete m_shaders;
}

QWidget *CorpusWindow::makeForm()
{
    auto *form = new QFrame;
    form->setObjectName("titleBar");
    auto *row = new QHBoxLayout(form);
    const auto addField = [&](const QString &text, QWidget *field, int stretch) {
        auto *label = new QLabel(text);
        label->setBuddy(field);
        row->addWidget(label);
        row->addWidget(field, stretch);
    };
    const auto addButton = [&](const char *id, const QString &text, const std::function<void()> &run) {
        auto *button = new QPushButton(text);
        button->setObjectName(id);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button);
        return button;
    };
    const auto startIfChosen = [this](const QString &path) {
        if (!path.isEmpty())
            start(path);
    };

    m_path->setObjectName("corpus_path");
    m_path->setPlaceholderText(tr("A list or a folder"));
    connect(m_path, &QLineEdit::returnPressed, this, [this] { start(m_path->text()); });
    addField(tr("Sha&ders"), m_path, 2);
    addButton("choose_list", tr("&List…"), [=, this] {
        startIfChosen(QFileDialog::getOpenFileName(this, tr("Choose a List of Shaders"), m_path->text(),
                                                   tr("Lists (*.list *.txt);;All files (*)")));
    });
    addButton("choose_folder", tr("F&older…"), [=, this] {
        startIfChosen(QFileDialog::getExistingDirectory(this, tr("Choose a Folder of Shaders"), m_path->text()));
    });
    row->addSpacing(12);
    for (const int side : {0, 1}) {
        m_specs[side] = new Chooser(side == 0 ? "corpus_first" : "corpus_second");
        m_specs[side]->setEditable(true);
        m_specs[side]->setCompleter(nullptr);
        m_specs[side]->setInsertPolicy(QComboBox::NoInsert);
        m_specs[side]->setMinimumContentsLength(10);
        connect(m_specs[side]->lineEdit(), &QLineEdit::returnPressed, this, [this] { start(m_path->text()); });
        addField(side == 0 ? tr("&From") : tr("&To"), m_specs[side], 1);
    }
    row->addSpacing(12);
    m_start = addButton("start_report", {}, [this] { isBusy() ? m_run.cancel() : start(m_path->text()); });
    m_save = addButton("save_report", tr("&Save…"), [this] { chooseFileAndSave(); });
    return form;
}

QWidget *CorpusWindow::makeResults()
{
    auto *plot = new ChangePlot(m_shaders->model());
    auto *overview = new QWidget;
    auto *column = new QVBoxLayout(overview);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_totals);
    column->addWidget(plot, 1);
    auto *halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->setHandleWidth(3);
    halves->addWidget(m_shaders);
    halves->addWidget(overview);
    halves->setSizes({6000, 4000});

    connect(m_totals, &TotalsPanel::measureChanged, this, &CorpusWindow::showReport);
    connect(m_shaders, &ShadersPanel::rowShown, plot, &ChangePlot::showRow);
    connect(plot, &ChangePlot::rowChosen, this, [this](int row) {
        m_shaders->table()->showRow(row);
        m_shaders->setFocus();
    });
    connect(plot, &ChangePlot::rowOpened, m_shaders, &ShadersPanel::openRow);
    connect(m_shaders, &ShadersPanel::shaderOpened, this, [this](const ShaderReport &shader) {
        QStringList paths;
        for (const std::string &path : shader.paths)
            paths << toQString(path);
        emit comparisonWanted(paths, {toQString(report().profile[0].spec), toQString(report().profile[1].spec)},
                              shader.stage);
    });
    return halves;
}

void CorpusWindow::offer(const Sides<QString> &specs, const QStringList &known, const InputOptions &options)
{
    m_options.input = options;
    for (const int side : {0, 1}) {
        const QString chosen = report().path.empty() ? specs[side] : m_specs[side]->currentText();
        m_specs[side]->clear();
        m_specs[side]->addItems(known);
        m_specs[side]->setCurrentIndex(m_specs[side]->findText(chosen));
        m_specs[side]->setEditText(chosen);
        m_specs[side]->lineEdit()->setCursorPosition(0);
    }
}

void CorpusWindow::start(const QString &listOrFolder)
{
    m_path->setText(listOrFolder);
    if (listOrFolder.isEmpty()) {
        m_path->setFocus();
        return showProblem(tr("Choose a list or a folder first."));
    }
    Sides<Profile> profiles;
    for (const int side : {0, 1}) {
        Result<Profile> profile = loadProfile(m_specs[side]->currentText().trimmed().toStdString());
        if (!profile) {
            m_specs[side]->setFocus();
            return showProblem(problemText(profile.error()));
        }
        profiles[side] = std::move(*profile);
    }
    showProblem({});
    m_run.start(listOrFolder.toStdString(), profiles, m_options);
}

void CorpusWindow::showReport()
{
    const CorpusTotals totals = report().totals(m_totals->measureIn(report()));
    m_totals->showReport(report(), totals);
    m_shaders->showReport(totals, m_totals->measureIn(report()));
    showStatus();
}

void CorpusWindow::showStatus()
{
    const CorpusReport &now = report();
    m_start->setText(isBusy() ? tr("&Cancel") : tr("&Run"));
    m_save->setEnabled(!isBusy() && now.pipelinesDone != 0);
    m_progress->setVisible(isBusy());
    m_progress->setRange(0, now.isPartial() ? int(now.pipelineCount) : 0);
    m_progress->setValue(int(now.pipelinesDone));
    const QString share = tr("%L1 of %L2 pipelines").arg(now.pipelinesDone).arg(now.pipelineCount);
    if (isBusy())
        m_status->setText(now.isPartial() ? tr("Compiling: %1. Esc cancels.").arg(share) : tr("Finding the shaders…"));
    else if (now.isPartial())
        m_status->setText(tr("Cancelled after %1. The figures are of those alone.").arg(share));
    else
        m_status->setText(now.path.empty() ? QString()
                                           : tr("Done: %1 in %2, from %3 to %4")
                                                 .arg(share, toQString(now.path), m_shaders->model()->sideName(0),
                                                      m_shaders->model()->sideName(1)));
}

void CorpusWindow::showProblem(const QString &text)
{
    m_problem->setText(text);
    m_problem->setVisible(!text.isEmpty());
    showStatus();
}

void CorpusWindow::chooseFileAndSave()
{
    QFileDialog dialog(this, tr("Save the Report"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({tr("Text (*.txt)"), tr("JSON (*.json)")});
    dialog.setDefaultSuffix("txt");
    connect(&dialog, &QFileDialog::filterSelected, this,
            [&](const QString &filter) { dialog.setDefaultSuffix(filter.contains("*.json") ? "json" : "txt"); });
    if (dialog.exec() == QDialog::Accepted)
        save(dialog.selectedFiles().first());
}

bool CorpusWindow::save(const QString &path)
{
    const std::string text = path.endsWith(".json", Qt::CaseInsensitive) ? corpusJson(report()) : corpusText(report());
    const std::optional<QString> cause = saveFile(path, text);
    showProblem(cause ? tr("Cannot save %1: %2").arg(path, *cause) : QString());
    return !cause;
}

void CorpusWindow::closeEvent(QCloseEvent *)
{
    m_run.cancel();
}

} // namespace passlens
