#include "compiler/input/common/includes.h"

#include "compiler/input/common/source_text.h"
#include "compiler/support/bundle.h"
#include "compiler/support/lines.h"

#include <filesystem>

namespace passlens {
namespace {

namespace fs = std::filesystem;

std::optional<FoundInclude> findOnDisk(const fs::path &folder, const std::string &name, const InputOptions &options)
{
    const FoundInclude found{normalPath(folder / name), folder};
    std::error_code ignored;
    const bool exists = options.includedFiles.contains(found.path) || fs::is_regular_file(folder / name, ignored);
    return exists ? std::optional(found) : std::nullopt;
}

std::optional<FoundInclude> findInBundle(const Bundle &bundle, const fs::path &folder, const std::string &name)
{
    const FoundInclude found{normalPath(folder / name), folder};
    return bundle.holds(found.path) ? std::optional(found) : std::nullopt;
}

} // namespace

std::optional<FoundInclude> findBeside(const std::string &includer, const std::string &name,
                                       const InputOptions &options)
{
    const fs::path folder = fs::path(includer).parent_path();
    const std::shared_ptr<const Bundle> bundle = findBundle(includer);
    return bundle ? findInBundle(*bundle, folder, name) : findOnDisk(folder, name, options);
}

std::optional<FoundInclude> findInFolders(const std::string &includer, const std::string &name,
                                          const InputOptions &options)
{
    if (const std::shared_ptr<const Bundle> bundle = findBundle(includer)) {
        for (const std::string &folder : bundle->includeFolders) {
            if (std::optional<FoundInclude> found = findInBundle(*bundle, folder, name))
                return found;
        }
        if (!staysInFolder(name))
            return std::nullopt;
    }
    for (const std::string &folder : options.includeFolders) {
        if (std::optional<FoundInclude> found = findOnDisk(folder, name, options))
            return found;
    }
    return std::nullopt;
}

Result<SourceFile> readInclude(const std::string &path, const InputOptions &options)
{
    const auto given = options.includedFiles.find(path);
    return given == options.includedFiles.end() ? readBundledOrSourceFile(path) : SourceFile{path, given->second};
}

std::vector<IncludeDirective> listIncludeDirectives(const SourceFile &file)
{
    std::vector<IncludeDirective> directives;
    const std::string text = cleanText(file.bytes);
    GlslScanner scanner(text);
    for (std::string_view word = scanner.nextDirective(); !word.empty(); word = scanner.nextDirective()) {
        if (word != "include")
            continue;
        std::string_view rest = std::string_view(text).substr(size_t(word.data() - text.data()));
        const std::string_view line = takeLine(rest);
        const size_t start = line.find_first_of("\"<");
        if (start == line.npos)
            continue;
        const bool isQuoted = line[start] == '"';
        if (const size_t end = line.find(isQuoted ? '"' : '>', start + 1); end != line.npos)
            directives.push_back({std::string(line.substr(start + 1, end - start - 1)), isQuoted, scanner.line()});
    }
    return directives;
}

} // namespace passlens
