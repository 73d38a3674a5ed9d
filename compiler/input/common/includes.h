#pragma once

#include "compiler/input/common/spirv_module.h"

// Where #include looks. A file in a bundle reaches the disk only within the folders that the options name.
namespace passlens {

struct FoundInclude
{
    std::string path;   ///< Lexically normal.
    std::string folder; ///< That in which the name was looked for.
};

std::optional<FoundInclude> findBeside(const std::string &includer, const std::string &name,
                                       const InputOptions &options);
std::optional<FoundInclude> findInFolders(const std::string &includer, const std::string &name,
                                          const InputOptions &options);
Result<SourceFile> readInclude(const std::string &path, const InputOptions &options);

struct IncludeDirective
{
    std::string name;
    bool isQuoted = false; ///< It is first looked for beside the file.
    uint32_t line = 0;
};

/// Whatever the conditions around them are.
std::vector<IncludeDirective> listIncludeDirectives(const SourceFile &file);

} // namespace passlens
