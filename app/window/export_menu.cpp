#include "app/window/export_menu.h"

#include "app/window/exporter.h"
#include "app/window/main_window.h"
#include "views/common/panel.h"

#include <QMenu>

namespace passlens {

void fillExportMenu(MainWindow *window, QMenu *menu)
{
    using enum Exporter::GraphFormat;
    auto *exporter = new Exporter(window);
    const auto add = [menu](const char *id, const QString &text, Qt::Key key, const std::function<void()> &run) {
        addCommand(menu, {id, text, {QKeySequence(Qt::CTRL | Qt::ALT | Qt::Key_X, QKeyCombination(key))}}, run);
    };
    add("export_page", Exporter::tr("&Web Page…"), Qt::Key_W, [=] { exporter->exportPage(); });
    menu->addSeparator();
    add("export_svg", Exporter::tr("Graph as &SVG…"), Qt::Key_S, [=] { exporter->exportGraph(Svg); });
    add("export_png", Exporter::tr("Graph as &PNG…"), Qt::Key_P, [=] { exporter->exportGraph(Png); });
    add("export_dot", Exporter::tr("Graph for &Graphviz…"), Qt::Key_G, [=] { exporter->exportGraph(Dot); });
    menu->addSeparator();
    add("export_listing", Exporter::tr("&Listing…"), Qt::Key_L, [=] { exporter->exportListing(); });
    add("export_diff", Exporter::tr("&Diff…"), Qt::Key_D, [=] { exporter->exportDiff(); });
    add("export_assembly", Exporter::tr("&Assembly…"), Qt::Key_A, [=] { exporter->exportAssembly(); });
}

} // namespace passlens
