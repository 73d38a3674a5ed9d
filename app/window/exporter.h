#pragma once

#include "views/common/worker.h"

#include <QTimer>

#include <deque>

namespace passlens {

class GraphCanvas;
class MainWindow;

/// Asks where to write what the window shows, and writes it there. If there is nothing to write, it says why.
class Exporter : public QObject
{
    Q_OBJECT

public:
    enum class GraphFormat : uint8_t { Svg, Png, Dot };

    explicit Exporter(MainWindow *window);

    void exportPage();
    void exportGraph(GraphFormat format);
    void exportListing();
    void exportDiff();
    void exportAssembly();

    bool isBusy() const { return m_layoutWait.isActive() || !m_jobs.empty(); }

private:
    /// The bytes of a file, or else the reason why there are none.
    struct Content
    {
        std::string bytes{};
        QString refusal{};
        QString warning{};
    };
    using Maker = std::function<Content(const std::stop_token &)>;

    GraphCanvas *canvas() const;
    void exportSettledGraph();
    void exportComparisonDiff();
    /// The name of the stage's file, and then these parts.
    QString suggestName(const QStringList &parts) const;
    /// Empty if the user declines.
    QString askPath(const QString &name, const QString &filter);
    void save(const QString &name, const QString &filter, std::string bytes);
    /// `make` runs on the worker.
    void save(const QString &name, const QString &filter, Maker make);
    void startJob();

    MainWindow *m_window;
    QString m_folder; ///< Of the last export.
    GraphFormat m_graphFormat = GraphFormat::Svg;
    QTimer m_layoutWait;
    std::deque<std::pair<QString, Maker>> m_jobs; ///< By path. The first is under way.
    Worker m_worker{Worker::inTurn};
};

} // namespace passlens
