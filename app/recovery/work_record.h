#pragma once

#include "app/documents/draft.h"
#include "views/state/compile_options.h"

namespace passlens {

/// What a window is working on, for the one that follows it after a crash. docs/files.md has the format.
struct WorkRecord
{
    static constexpr int formatVersion = 1;

    Drafts drafts{};
    bool hasUnsavedWork = false; ///< Closing the window would have asked a question.
    QString profile{};           ///< Empty if only the names of the files are known.
    QString editedProfile{};     ///< A SPEC from the profile editor, whether or not it is in use.
    CompileOptions options{};
    std::map<std::string, std::string> inputs{}; ///< As in exec::Inputs::numbers.
    std::vector<std::string> typedRules{};       ///< Those among the edits that are in no file.
    QString unfinishedRule{};
    std::optional<IrEdit> openIr{}; ///< What Edit IR has, valid or not.
    std::optional<Stage> stage{};
    std::string step{};
};

QByteArray recordText(const WorkRecord &record);
/// None for what is not JSON, or is of another format.
std::optional<WorkRecord> parseRecord(const QByteArray &text);

} // namespace passlens
