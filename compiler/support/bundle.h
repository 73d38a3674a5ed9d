#pragma once

#include "compiler/support/source_file.h"

#include <map>
#include <memory>
#include <set>

// Files that are held in memory, and have paths as if they were in a folder: bug.passlens/a.frag. Options, SPECs and
// diagnostics can thus name them like any other file. Any thread may call these.
namespace passlens {

struct Bundle
{
    std::string root;
    std::map<std::string, std::string> files{}; ///< By path, which begins with the root and is lexically normal.
    std::vector<std::string> includeFolders{};  ///< Searched for the files that its own include.
    std::set<std::string> stageFiles{};         ///< Those that are compiled, and not only included.

    bool holds(const std::string &path) const;
};

/// It stays until another with the same root takes its place.
void mountBundle(Bundle bundle);
/// The one under whose root a path lies, even if it has no such file. Null for a path on disk.
std::shared_ptr<const Bundle> findBundle(const std::string &path);

/// As readSourceFile(), but a path in a bundle is read from there.
Result<SourceFile> readBundledOrSourceFile(const std::string &path);

std::string normalPath(const std::string &path);
/// Whether a name means something within whichever folder it is looked for in.
bool staysInFolder(const std::string &name);

} // namespace passlens
