#pragma once

#include "views/common/panel.h"

class QComboBox;
class QStackedWidget;

namespace passlens {

class OutputModel;
class PictureView;
class ProbesModel;
class RunState;
class Selection;
class TableView;
struct Outcome;

/// What the shader makes at the selected step: pictures, buffers, vertices and a test's probes.
class PreviewPanel : public Panel
{
    Q_OBJECT

public:
    explicit PreviewPanel(Selection *selection);

    PictureView *picture() const { return m_picture; }

signals:
    /// Of the test's file.
    void probeChosen(uint32_t line);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    /// One thing that the panel can show.
    struct Output
    {
        enum class Kind : uint8_t { Picture, Buffer, Invocations };

        Kind kind = Kind::Picture;
        size_t index = 0; ///< Among the pictures or the buffers, or a stage.
        QString title{};

        friend bool operator==(const Output &, const Output &) = default;
    };

    void addCommands();
    void addViews();
    void showOutcome();
    void listOutputs();
    int usualOutput() const;
    const Output *output() const;
    void chooseOutput(int index);
    void showOutput();
    void showPicture(size_t index);
    void showTable(const Output &shown);
    void showWatched();
    void showStatus();
    void showReadout();
    QString notice() const;
    QString pictureSummary(size_t index) const;
    QString tableSummary() const;
    QString pixelText(size_t index, QPoint pixel) const;
    void pickPixel(QPoint pixel);
    void pickProbe(int row);
    void watchSomething();

    Selection *m_selection;
    RunState *m_run;
    std::shared_ptr<const Outcome> m_outcome;
    std::vector<Output> m_outputs;
    QString m_chosen; ///< The title of the output that the user chose for this stage.
    int m_chosenStage = -1;
    std::optional<QPoint> m_texel; ///< Picked in a picture whose pixels are no invocations.
    QComboBox *m_chooser;
    QLabel *m_summary;
    QLabel *m_notice;
    QLabel *m_readout;
    QStackedWidget *m_stack;
    PictureView *m_picture;
    OutputModel *m_rows;
    TableView *m_table;
    ProbesModel *m_probes;
    TableView *m_probeList;
    QAction *m_difference = nullptr;
    QAction *m_stop = nullptr;
    QAction *m_again = nullptr;
    QToolButton *m_stopButton = nullptr;
    QToolButton *m_againButton = nullptr;
    QList<QAction *> m_zooms;
};

} // namespace passlens
