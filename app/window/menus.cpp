#include "app/window/menus.h"

#include "app/common/examples.h"
#include "app/window/appearance_commands.h"
#include "app/window/assembly_menu.h"
#include "app/window/example_note.h"
#include "app/window/export_menu.h"
#include "app/window/help_menu.h"
#include "app/window/learn_menu.h"
#include "app/window/main_window.h"
#include "app/window/pipeline_editing.h"
#include "app/window/profile_menus.h"
#include "app/window/session_commands.h"
#include "app/window/trail_commands.h"
#include "compiler/input/input.h"
#include "views/code/source_editor.h"
#include "views/common/text.h"
#include "views/follow/search_panel.h"
#include "views/panels/graph_panel.h"
#include "views/panels/inputs_panel.h"
#include "views/panels/ir_panel.h"
#include "views/panels/options_panel.h"
#include "views/panels/preview_panel.h"
#include "views/panels/problems_panel.h"
#include "views/panels/steps_panel.h"
#include "views/panels/uses_panel.h"
#include "views/pipeline/edit_stack.h"
#include "views/pipeline/ir_edit_panel.h"
#include "views/pipeline/pipeline_panel.h"
#include "views/run/check_bar.h"
#include "views/run/trace_bar.h"

#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QMenuBar>

namespace passlens {

Menus::Menus(MainWindow *window) : QObject(window), m_window(window)
{
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addGoMenu();
    addPipelineMenu();
    new AssemblyMenu(window, window->menuBar()->addMenu(tr("&Assembly")));
    addRunMenu();
    new LearnMenu(window, window->menuBar()->addMenu(tr("&Learn")));
    fillHelpMenu(window, window->menuBar()->addMenu(tr("&Help")));
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *focused) { followFocus(focused); });
}

void Menus::addFileMenu()
{
    QMenu *menu = m_window->menuBar()->addMenu(tr("&File"));
    menu->setObjectName("file");
    Workspace *files = &m_window->workspace();
    const Tabs *tabs = &m_window->tabs();
    addCommand(menu, {"open", tr("&Open…"), {QKeySequence::Open}}, [=] { files->chooseAndOpen(); });
    QMenu *recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(menu, &QMenu::aboutToShow, this, [this, recent] { fillRecent(recent); });
    addExamples(menu->addMenu(tr("&Examples")));
    menu->addSeparator();
    addPipelineFileCommands(menu);
    menu->addSeparator();
    addCommand(menu, {"save", tr("&Save"), {QKeySequence::Save}}, [this, files, tabs] {
        if (editsIr())
            m_window->editing().irTexts().save();
        else
            files->save(*tabs->currentDocument());
    });
    addCommand(menu, {"save_as", tr("Save &As…"), {tr("Ctrl+Shift+S")}}, [this, files, tabs] {
        if (editsIr())
            m_window->editing().irTexts().saveAs();
        else
            files->saveAs(*tabs->currentDocument());
    });
    addCommand(menu, {"save_all", tr("Save A&ll"), {tr("Ctrl+Alt+S")}}, [=] { files->saveAll(); });
    addCommand(menu, {"reload", tr("Reloa&d"), {tr("Ctrl+R")}}, [=] { files->reload(*tabs->currentDocument()); });
    menu->addSeparator();
    addSessionCommands(m_window, menu);
    fillExportMenu(m_window, menu->addMenu(tr("E&xport")));
    menu->addSeparator();
    addCommand(menu, {"quit", tr("&Quit"), {tr("Ctrl+Q")}}, [this] { m_window->close(); });
}

void Menus::addPipelineFileCommands(QMenu *menu)
{
    Workspace *files = &m_window->workspace();
    const Tabs *tabs = &m_window->tabs();
    QAction *add = addCommand(menu, {"add_file", tr("Add File to &Pipeline…"), {tr("Ctrl+Shift+O")}},
                              [=] { files->chooseAndAdd(); });
    QAction *remove = addCommand(menu, {"remove_file", tr("&Close This File"), {tr("Ctrl+W")}},
                                 [=] { files->remove(*tabs->currentDocument()); });
    QAction *stage = addCommand(menu, {"change_stage", tr("Change Its S&tage…"), {tr("Ctrl+Shift+G")}},
                                [=] { files->askStageAgain(*tabs->currentDocument()); });
    for (QAction *command : {add, remove, stage})
        m_window->panels().source->addFileCommand(command);
    connect(tabs, &Tabs::changed, this, [=] {
        const Document &document = *tabs->currentDocument();
        remove->setEnabled(files->canRemove(document));
        stage->setEnabled(!files->isIncluded(document) && needsStage(document.source()));
    });
}

void Menus::addExamples(QMenu *menu)
{
    menu->setObjectName("examples");
    for (const ExampleGroup &group : exampleGroups()) {
        QMenu *submenu = menu->addMenu(translated(group.title));
        submenu->setToolTipsVisible(true);
        for (const Example &example : group.examples) {
            QAction *action = submenu->addAction(literalLabel(translated(example.title)), this,
                                                 [this, &example] { m_window->workspace().openExample(example); });
            action->setToolTip(literalToolTip(translated(example.explanation)));
        }
    }
}

void Menus::fillRecent(QMenu *menu)
{
    menu->clear();
    for (const QStringList &paths : m_window->settings().recent) {
        QStringList names;
        for (const QString &path : paths)
            names << QFileInfo(path).fileName();
        // Many programs give their shaders the same names.
        const QString label = tr("%1 — %2").arg(names.join(", "), QFileInfo(paths.value(0)).dir().dirName());
        menu->addAction(literalLabel(label), this, [this, paths] { m_window->workspace().open(paths); })
            ->setStatusTip(paths.join(", "));
    }
    menu->setEnabled(!menu->isEmpty());
}

void Menus::addEditMenu()
{
    QMenu *menu = m_window->menuBar()->addMenu(tr("&Edit"));
    EditStack *edits = m_window->panels().pipeline->stack();
    // A field of a form that has the keyboard gets the command, and not the code behind it.
    const auto addEdit = [&](const Command &command, const std::function<void(QLineEdit *)> &inField,
                             const std::function<void()> &inCode) {
        addCommand(menu, command, [this, inField, inCode] { m_focusedField ? inField(m_focusedField) : inCode(); });
    };
    addEdit({"undo", tr("&Undo"), {QKeySequence::Undo}}, &QLineEdit::undo,
            [this, edits] { m_editsPipeline ? edits->undo() : editor()->undo(); });
    addEdit({"redo", tr("&Redo"), {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")}}, &QLineEdit::redo,
            [this, edits] { m_editsPipeline ? edits->redo() : editor()->redo(); });
    menu->addSeparator();
    addEdit({"cut", tr("Cu&t"), {QKeySequence::Cut}}, &QLineEdit::cut, [this] { code()->cut(); });
    addEdit({"copy", tr("&Copy"), {QKeySequence::Copy}}, &QLineEdit::copy, [this] { code()->copy(); });
    addEdit({"paste", tr("&Paste"), {QKeySequence::Paste}}, &QLineEdit::paste, [this] { code()->paste(); });
    addEdit({"select_all", tr("Select &All"), {QKeySequence::SelectAll}}, &QLineEdit::selectAll,
            [this] { code()->selectAll(); });
    menu->addAction(m_window->editing().copyCommand());
    menu->addSeparator();
    addCommand(menu, {"find", tr("&Find…"), {QKeySequence::Find}}, [this] { shownCode()->showFindBar(); });
    addCommand(menu, {"find_next", tr("Find &Next"), {tr("F3")}}, [this] { shownCode()->findAgain(true); });
    addCommand(menu, {"find_previous", tr("Find Pre&vious"), {tr("Shift+F3")}},
               [this] { shownCode()->findAgain(false); });
    SearchPanel *search = m_window->panels().search;
    addCommand(menu, {"search_steps", tr("Find in All &Steps…"), {tr("Ctrl+Alt+F")}},
               [this, search] { search->start(m_focusedCode ? m_focusedCode->wordToFind() : QString()); });
    menu->addActions(search->actions());
}

void Menus::followFocus(QWidget *focused)
{
    if (!focused || qobject_cast<QMenuBar *>(focused) || qobject_cast<QMenu *>(focused))
        return;
    m_focused = focused;
    const auto *chooser = qobject_cast<QComboBox *>(focused);
    m_focusedField = chooser ? chooser->lineEdit() : qobject_cast<QLineEdit *>(focused);
    m_editsPipeline =
        m_window->panels().pipeline->isAncestorOf(focused) || m_window->panels().steps->isAncestorOf(focused);
    m_focusedCode = nullptr;
    for (QWidget *widget = focused; widget && !m_focusedCode; widget = widget->parentWidget())
        m_focusedCode = qobject_cast<CodeWidget *>(widget);
}

CodeWidget *Menus::code() const
{
    return m_focusedCode && m_focusedCode->isVisible() ? m_focusedCode.data() : m_window->panels().source->editor();
}

SourceEditor *Menus::editor() const
{
    SourceEditor *ofIr = m_window->panels().irEdit->editor();
    return code() == ofIr ? ofIr : m_window->panels().source->editor();
}

bool Menus::editsIr() const
{
    const IrEditPanel *panel = m_window->panels().irEdit;
    return panel->isAncestorOf(m_focused) && panel->isInSight() && panel->current();
}

CodeWidget *Menus::shownCode() const
{
    if (code() != m_focusedCode || !code()->isVisible())
        m_window->docks().activate(m_window->panels().source);
    return code();
}

void Menus::addViewMenu()
{
    QMenu *menu = m_window->menuBar()->addMenu(tr("&View"));
    menu->addActions(m_window->panels().ir->actions());
    menu->addSeparator();
    menu->addMenu(tr("&Graph"))->addActions(m_window->panels().graph->actions());
    addPanelMenu(menu->addMenu(tr("&Panels")));
    addLayoutMenu(menu->addMenu(tr("La&yout")));
    menu->addAction(m_window->note()->toggle());
    menu->addSeparator();
    addAppearanceCommands(m_window, menu);
}

void Menus::addPanelMenu(QMenu *menu)
{
    Docks *docks = &m_window->docks();
    const Panels &panels = m_window->panels();
    const std::map<QString, QString> keys{{"preview", tr("Ctrl+Shift+V")},  {"inputs", tr("Ctrl+I")},
                                          {"options", tr("Ctrl+,")},        {"profile", tr("Ctrl+E")},
                                          {"matrix", tr("Ctrl+M")},         {"aligned_steps", tr("Ctrl+Alt+2")},
                                          {"comparison", tr("Ctrl+Alt+3")}, {"differing_keys", tr("Ctrl+Alt+4")},
                                          {"live_ranges", tr("Alt+I")},     {"step_chart", tr("Alt+T")},
                                          {"history", tr("Alt+Y")},         {"search", tr("Alt+/")},
                                          {"pipeline", tr("Ctrl+Shift+E")}, {"ir_edit", tr("Ctrl+Alt+E")}};
    for (int number = 1; Panel * panel : panels.all()) {
        const QString key =
            keys.contains(panel->objectName()) ? keys.at(panel->objectName()) : tr("Alt+%1").arg(number++);
        const QByteArray id = "show_" + panel->objectName().toLatin1();
        QAction *show =
            addCommand(menu, {id.constData(), panel->windowTitle(), {key}}, [=] { docks->activate(panel); });
        if (panels.ofComparison().contains(panel)) {
            show->setVisible(false);
            connect(&m_window->compareState(), &CompareState::switched, show, &QAction::setVisible);
        }
    }
    menu->addSeparator();
    addCommand(menu, {"maximise_panel", tr("&Maximise or Restore Panel"), {tr("F11")}},
               [=] { docks->toggleMaximised(docks->focusedPanel()); });
    addCommand(menu, {"hide_panel", tr("&Hide Panel"), {tr("Shift+Esc")}}, [=] { docks->hide(docks->focusedPanel()); });
}

void Menus::addLayoutMenu(QMenu *menu)
{
    addCommand(menu, {"reset_layout", tr("&Standard"), {tr("Shift+F11")}}, [this] { m_window->docks().reset(); });
    addCommand(menu, {"debugging_layout", tr("&Debugging"), {tr("Ctrl+F10")}},
               [this] { m_window->chooseLayout(PanelLayout::Debugging); });
    addCommand(menu, {"teaching_layout", tr("&Teaching"), {tr("Ctrl+F11")}},
               [this] { m_window->chooseLayout(PanelLayout::Teaching); });
    addCommand(menu, {"comparing_layout", tr("&Comparing"), {tr("Ctrl+F12")}},
               [this] { m_window->chooseLayoutForComparing(); });
}

void Menus::addGoMenu()
{
    QMenu *menu = m_window->menuBar()->addMenu(tr("&Go"));
    new TrailCommands(m_window, menu);
    menu->addSeparator();
    menu->addActions(m_window->panels().uses->actions());
    menu->addAction(m_window->findChild<QAction *>("show_history"));
    menu->addSeparator();
    menu->addActions(m_window->panels().problems->actions());
}

void Menus::addPipelineMenu()
{
    QMenu *menu = m_window->menuBar()->addMenu(tr("&Pipeline"));
    Session *session = &m_window->session();
    menu->addActions(m_window->panels().steps->actions());
    menu->addSeparator();
    menu->addActions(m_window->panels().source->actions());
    m_window->editing().fillMenu(menu->addMenu(tr("E&dit the Pipeline")));
    new ProfileMenus(m_window, menu->addMenu(tr("Pr&ofile")));
    menu->addAction(m_window->findChild<QAction *>("show_options"));
    menu->addSeparator();
    addCommand(menu, {"compile", tr("&Compile Again"), {tr("F5")}}, [=] {
        session->setHeld(false);
        session->compileNow();
    });
    addCommand(menu, {"cancel", tr("C&ancel Compiling"), {tr("Shift+F5")}}, [=] { session->cancel(); });
}

void Menus::addRunMenu()
{
    QMenu *menu = m_window->menuBar()->addMenu(tr("&Run"));
    const Panels &panels = m_window->panels();
    menu->addActions(m_window->checkBar()->commands());
    menu->addSeparator();
    menu->addActions({m_window->findChild<QAction *>("show_preview"), m_window->findChild<QAction *>("show_inputs")});
    menu->addActions(panels.inputs->actions());
    menu->addActions(panels.preview->actions());
    menu->addActions(panels.ir->traceBar()->actions());
}

} // namespace passlens
