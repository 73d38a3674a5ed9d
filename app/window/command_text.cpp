#include "app/window/command_text.h"

#include "app/common/shell_command.h"
#include "app/window/main_window.h"
#include "app/window/session_snapshot.h"
#include "compiler/compare/key_trial.h"
#include "compiler/listing/widths.h"
#include "compiler/pipeline/edit_list.h"
#include "compiler/support/bundle.h"
#include "views/common/spec_text.h"
#include "views/common/text.h"

#include <QAction>
#include <QCoreApplication>
#include <QFileInfo>
#include <QStandardPaths>

namespace passlens {
namespace {

QString programPath()
{
    const QString beside = QStandardPaths::findExecutable("passlens-cli", {QCoreApplication::applicationDirPath()});
    return beside.isEmpty() ? "passlens-cli" : beside;
}

QString specOf(const Request &request)
{
    const QString spec = toQString(request.profile.spec);
    return request.input.api ? withApi(spec, *request.input.api) : spec;
}

/// The text of a session, but for what no command of this kind reads.
std::optional<std::string> textWithoutView(Result<SessionFile> packed)
{
    if (!packed)
        return std::nullopt;
    packed->view = {};
    packed->inputs = {};
    const Result<std::string> text = sessionText(*packed);
    return text ? std::optional(*text) : std::nullopt;
}

class Writer
{
public:
    explicit Writer(MainWindow &window) : m_window(window), m_command(programPath()) {}

    QString write()
    {
        const Session &session = m_window.session();
        const Selection &selection = m_window.selection();
        const bool compares = m_window.compareState().isOn();
        const Request &request = selection.stage() && !compares ? *session.shown().request : *session.request();
        m_command.add({compares ? "compare" : selection.stage() ? "show" : "compile"});
        if (addSession(request))
            return writeForSession(request, compares);
        addFiles(request, {});
        if (session.readsLog())
            return writeForLog(compares);
        if (compares)
            addComparison(request);
        else
            m_command.add({"--profile", specOf(request)});
        addOptions(request);
        addEdits(request.edits);
        if (!compares && selection.stage())
            addStep(selection);
        return m_command.text();
    }

private:
    /// Only a session can say what a session holds. It is the open one's file if that has what is compiled, since
    /// options can add to a session but take nothing away.
    bool addSession(const Request &request)
    {
        const SessionFile *open = m_window.workspace().sessionFile();
        const bool usesItsProfile =
            findBundle(request.profile.name) || findBundle(m_window.compareSession().opponent().spec.toStdString());
        if (!open && !usesItsProfile)
            return false;
        const std::optional<std::string> text = textWithoutView(packSession(describeCompiling(m_window, request)));
        if (!text)
            return false;
        const Result<SourceFile> saved = readSessionBytes(open ? open->path : "");
        if (saved && textWithoutView(parseSession(*saved)) == text)
            m_command.add({toQString(open->path)});
        else
            m_command.addQuoted({m_command.bring("copied.passlens", *text)});
        return true;
    }

    QString writeForSession(const Request &request, bool compares)
    {
        addMesaDriver(request);
        if (compares)
            addComparedStep();
        else if (m_window.selection().stage())
            addStep(m_window.selection());
        return m_command.text();
    }

    void addMesaDriver(const Request &request)
    {
        if (!request.mesaDriver.empty())
            m_command.add({"--mesa-driver", QFileInfo(toQString(request.mesaDriver)).absoluteFilePath()});
    }

    QString writeForLog(bool compares)
    {
        const StageResult *shader = m_window.selection().stage();
        if (compares)
            m_command.add({QFileInfo(m_window.compareSession().opponent().spec).absoluteFilePath()});
        if (shader && !shader->label.empty())
            m_command.add({"--entry", toQString(shader->label)});
        if (compares)
            addComparedStep();
        else if (shader)
            addStep(m_window.selection());
        return m_command.text();
    }

    /// Quoted. It is the file itself if the disk has these bytes, or has the binary that they show.
    QString pathOf(const SourceFile &file)
    {
        const QFileInfo info(toQString(file.path));
        const Document *document = m_window.workspace().find(toQString(file.path));
        const bool isOnDisk = document && document->isOnDisk();
        if (file.isExcerpt || (isOnDisk && !document->isModified() && document->source().bytes == file.bytes))
            return ShellCommand::quoted(info.absoluteFilePath());
        if (isOnDisk && !m_homes.contains(info.absolutePath()))
            m_homes << info.absolutePath();
        return m_command.bring(info.fileName(), file.bytes);
    }

    void addFiles(const Request &request, const QStringList &flag)
    {
        for (const SourceFile &file : request.files) {
            const QString path = pathOf(file);
            m_command.addQuoted(flag + QStringList{path});
            if (const auto given = request.input.stageOfFile.find(file.path); given != request.input.stageOfFile.end())
                m_command.addQuoted({"--stage-of", path + '=' + toQString(stageSuffix(given->second))});
        }
    }

    void addOptions(const Request &request)
    {
        const InputOptions &input = request.input;
        if (input.stage)
            m_command.add({"--stage", toQString(stageSuffix(*input.stage))});
        if (!input.entry.empty())
            m_command.add({"--entry", toQString(input.entry)});
        for (const QString &home : m_homes)
            m_command.add({"-I", home});
        for (const std::string &folder : input.includeFolders)
            m_command.add({"-I", QFileInfo(toQString(folder)).absoluteFilePath()});
        for (const std::string &macro : input.defines)
            m_command.add({"-D", toQString(macro)});
        for (const auto &[id, value] : request.specialisations)
            m_command.add({"--spec", QString::number(id) + '=' + toQString(value)});
        addMesaDriver(request);
        if (request.patchVertices)
            m_command.add({"--patch-vertices", QString::number(*request.patchVertices)});
    }

    void addEdits(const PipelineEdits &edits)
    {
        for (const EditRef edit : listEdits(edits)) {
            m_command.add({flagOf(edit.kind)});
            if (edit.kind != EditKind::Ir) {
                m_command.add({toQString(argumentOf(edits, edit))});
                continue;
            }
            const IrEdit &own = edits.irEdits[edit.index];
            const QString path = m_command.bring(QFileInfo(toQString(own.text.path)).fileName(), own.text.bytes);
            m_command.addQuoted({path + ShellCommand::quoted('@' + toQString(own.step))});
        }
    }

    void addStep(const Selection &selection)
    {
        const StageResult &stage = *selection.stage();
        if (selection.compilation()->stages.size() > 1)
            m_command.add({"--only", toQString(stageSuffix(stage.stage))});
        m_command.add({"--step", toQString(stepName(stage, selection.step()))});
        // Where there is no diff, the panel shows the listing in any mode.
        if (m_window.findChild<QAction *>("listing")->isChecked() || !selection.diff())
            return;
        m_command.add({"--as", "diff"});
        if (selection.baseStep() == selection.pinnedStep())
            m_command.add({"--base", toQString(stepName(stage, selection.baseStep()))});
    }

    void addComparison(const Request &request)
    {
        using Kind = Opponent::Kind;
        const Opponent &opponent = m_window.compareSession().opponent();
        m_command.add({"--profile", specOf(request)});
        if (opponent.kind == Kind::Original) {
            m_command.add({"--original"});
        } else if (opponent.kind == Kind::PinnedSource) {
            addFiles(m_window.compareSession().pinned(), {"--pinned"});
        } else if (opponent.kind == Kind::OtherApi) {
            const bool isVulkan = usedApi(request, *m_window.session().newest()) == Api::Vulkan;
            m_command.add(
                {"--profile", withApi(toQString(request.profile.spec), isVulkan ? Api::OpenGl : Api::Vulkan)});
        } else {
            const bool follows = request.input.api && !opponent.standsAlone && !namesApi(opponent.spec);
            m_command.add({"--profile", follows ? withApi(opponent.spec, *request.input.api) : opponent.spec});
        }
        addComparedStep();
    }

    void addComparedStep()
    {
        const CompareState &state = m_window.compareState();
        if (!state.stage() || state.row() < 0)
            return;
        const AlignedStep &row = state.stage()->rows[size_t(state.row())];
        const int side = row.step[0] >= 0 ? 0 : 1;
        m_command.add({"--only", toQString(stageSuffix(state.stage()->stage)), "--step",
                       (side == 0 ? "" : "B:") + toQString(stepName(*state.stage()->result[side], row.step[side]))});
    }

    MainWindow &m_window;
    ShellCommand m_command;
    QStringList m_homes; ///< The folders of the files that the command brings, for what those include.
};

} // namespace

QString commandLineOf(MainWindow &window)
{
    return Writer(window).write();
}

} // namespace passlens
