#include "app/window/work_snapshot.h"

#include "app/window/main_window.h"
#include "app/window/pipeline_editing.h"
#include "compiler/pipeline/lasting_steps.h"
#include "views/code/source_editor.h"
#include "views/common/text.h"
#include "views/state/run_state.h"

#include <QFileInfo>

namespace passlens {
namespace {

/// The one that the user was most likely working on.
Document *firstModified(const Workspace &workspace)
{
    const Workspace::Documents &documents = workspace.documents();
    const auto found = std::ranges::find_if(documents, &Document::isModified);
    return found == documents.end() ? documents.front().get() : found->get();
}

void restoreOptions(MainWindow &window, const WorkRecord &record)
{
    Session &session = window.session();
    session.setOptions(record.options);
    emit session.optionsReplaced();
    if (!record.editedProfile.isEmpty())
        window.knownProfiles().noteEdit(record.editedProfile);
    session.setProfile(record.profile);
    exec::Inputs inputs = window.selection().run().inputs();
    inputs.numbers = record.inputs;
    window.selection().run().setInputs(std::move(inputs));
}

} // namespace

bool hasUnsavedWork(MainWindow &window)
{
    return window.workspace().isModified() || window.editing().hasUnsavedWork() ||
           !window.knownProfiles().unsavedEdit().isEmpty();
}

WorkRecord describeWork(MainWindow &window)
{
    Selection &selection = window.selection();
    WorkRecord record{.drafts = window.workspace().drafts(),
                      .hasUnsavedWork = hasUnsavedWork(window),
                      .profile = window.session().profile(),
                      .editedProfile = window.knownProfiles().unsavedEdit(),
                      .options = window.session().options(),
                      .inputs = selection.run().inputs().numbers};
    window.editing().describeWork(record);
    // The next window may start in another folder.
    for (std::string &folder : record.options.input.includeFolders)
        folder = QFileInfo(toQString(folder)).absoluteFilePath().toStdString();
    if (const StageResult *stage = selection.stage()) {
        record.stage = stage->stage;
        record.step = lastingName(stage->steps, selection.step());
    }
    return record;
}

bool restoreWork(MainWindow &window, const WorkRecord &record)
{
    if (!window.workspace().restore(record.drafts, record.step))
        return false;
    if (record.profile.isEmpty())
        return true; // It has only the names of the files.
    window.session().leaveStepUnchecked();
    window.tabs().restart(firstModified(window.workspace()), record.stage, record.step);
    for (const Document *document : window.workspace().allDocuments()) {
        // The caret is at the first change, but the editor has no size yet.
        SourceEditor *editor = document->editor();
        if (document->isEdited())
            QTimer::singleShot(0, editor, [editor] { editor->send(SourceEditor::SCI_VERTICALCENTRECARET); });
    }
    restoreOptions(window, record);
    window.editing().restoreWork(record);
    return true;
}

} // namespace passlens
