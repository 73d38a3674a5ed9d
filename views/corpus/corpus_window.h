#pragma once

#include "views/corpus/corpus_run.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QStackedWidget;

namespace passlens {

class ShadersPanel;
class TotalsPanel;

/// A list or a folder of shaders under two profiles, in a window of its own.
class CorpusWindow : public QWidget
{
    Q_OBJECT

public:
    explicit CorpusWindow(QWidget *parent);
    ~CorpusWindow() override;

    /// The SPECs to choose from, and the two to begin with unless there is a report. The options hold for every shader.
    void offer(const Sides<QString> &specs, const QStringList &known, const InputOptions &options);
    void setMesaDriver(const std::string &choice) { m_options.mesaDriver = choice; }
    void start(const QString &listOrFolder);
    bool isBusy() const { return m_run.isBusy(); }
    const CorpusReport &report() const { return m_run.report(); }
    /// As JSON if the name ends in .json, and otherwise as text.
    bool save(const QString &path);

signals:
    void comparisonWanted(const QStringList &paths, const passlens::Sides<QString> &specs,
                          std::optional<passlens::Stage> stage);

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    QWidget *makeForm();
    QWidget *makeResults();
    void chooseFileAndSave();
    void showReport();
    void showStatus();
    void showProblem(const QString &text);

    CorpusRun m_run;
    Request m_options;
    QLineEdit *m_path;
    Sides<QComboBox *> m_specs{};
    QPushButton *m_start = nullptr;
    QPushButton *m_save = nullptr;
    QLabel *m_problem;
    QLabel *m_status;
    QProgressBar *m_progress;
    QStackedWidget *m_pages;
    TotalsPanel *m_totals;
    ShadersPanel *m_shaders;
};

} // namespace passlens
