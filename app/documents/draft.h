#pragma once

#include "compiler/support/stage.h"

#include <QStringList>

namespace passlens {

/// What it takes to open a document again as it was.
struct Draft
{
    QString path{}; ///< Absolute, unless it is an example's name.
    bool isOnDisk = false;
    bool isIncluded = false;
    bool isModified = false;
    std::optional<Stage> givenStage{};
    std::optional<std::string> text{}; ///< None if the disk has it.
    QByteArray origin{};               ///< The digest of the file that the text stems from.
};

/// The same for all that is open.
struct Drafts
{
    std::vector<Draft> files{};
    QString session{}; ///< The path of the session file that they came with.
    QString example{}; ///< Or the path among the examples.

    /// What a user would name to open them: the session, or the pipeline's files.
    QStringList paths() const
    {
        QStringList own;
        for (const Draft &file : files) {
            if (!file.isIncluded)
                own << file.path;
        }
        return session.isEmpty() ? own : QStringList{session};
    }
};

} // namespace passlens
