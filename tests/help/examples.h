#pragma once

#include "compiler/pipeline/compile.h"
#include "compiler/profile/profile_spec.h"

#include <QDirIterator>

namespace passlens {

inline Compilation compileExample(const QString &path, std::string_view profile)
{
    return compile({{*readSourceFile(path.toStdString())}, {}, {}, *loadProfile(profile)});
}

/// Calls `visit` with the path and each stage of every example.
inline void forEachExample(std::string_view profile,
                           const std::function<void(const std::string &, const StageResult &)> &visit)
{
    for (QDirIterator files("resources/examples", QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        const Compilation compilation = compileExample(path, profile);
        for (const StageResult &stage : compilation.stages)
            visit(path.toStdString(), stage);
    }
}

} // namespace passlens
