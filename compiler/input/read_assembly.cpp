#include "compiler/input/assembly_text.h"
#include "compiler/input/common/source_text.h"
#include "compiler/input/common/spirv_instruction.h"
#include "compiler/input/common/spirv_tools.h"
#include "compiler/input/module_api.h"
#include "compiler/input/readers.h"

#include <algorithm>
#include <cstdio>

namespace passlens {
namespace {

constexpr unsigned newestMinorVersion = 6;

constexpr uint32_t versionWord(unsigned minor)
{
    return 1 << 16 | minor << 8;
}

/// From a comment such as "; Version: 1.3" before the first instruction. 0 if there is none.
Result<uint32_t> declaredVersion(std::string_view header, uint32_t endLine)
{
    for (uint32_t line = 1; line < endLine; ++line) {
        const std::string text(takeLine(header));
        unsigned major = 0;
        unsigned minor = 0;
        if (std::sscanf(text.c_str(), " ; Version: %4u.%4u", &major, &minor) != 2)
            continue;
        if (major == 1 && minor <= newestMinorVersion)
            return versionWord(minor);
        return Diagnostic({line}, {TR_NOOP("Input", "SPIR-V {0}.{1} is not supported; the newest is 1.{2}"), major,
                                   minor, newestMinorVersion});
    }
    return 0;
}

/// Text without a version is 1.3, which takes most that is written by hand, unless it is valid only as the newest.
void chooseVersion(SpirvModule &module)
{
    uint32_t &version = module.words[spirvVersionWord];
    version = versionWord(newestMinorVersion);
    const Result<std::optional<Diagnostic>> asNewest = findBrokenRule(module);
    if (!asNewest || !*asNewest)
        return;
    version = versionWord(3);
    // Where both fail, the version that gets further has the real fault.
    const Result<std::optional<Diagnostic>> asOlder = findBrokenRule(module);
    if (asOlder && *asOlder && (*asOlder)->location.line < (*asNewest)->location.line)
        version = versionWord(newestMinorVersion);
}

} // namespace

std::optional<Diagnostic> readAssembly(const SourceFile &file, SpirvModule &module)
{
    std::string text = cleanText(file.bytes);
    const std::vector<AssemblyStatement> statements = splitAssembly(text);
    if (statements.empty())
        return Diagnostic({}, TR_NOOP("Input", "the file is empty apart from comments"));
    const Result<uint32_t> version = declaredVersion(text, statements[0].location.line);
    if (!version)
        return version.error();

    for (const AssemblyStatement &statement : statements) {
        module.locations.push_back(statement.location);
        module.resultNames.emplace_back(statement.result.substr(statement.result.empty() ? 0 : 1));
        // Older releases of SPIRV-Tools do not know Slang, so the language that it grew from stands in.
        if (statement.words.size() > 1 && statement.words[0] == "OpSource" && statement.words[1] == "Slang")
            std::copy_n("HLSL ", 5, text.begin() + (statement.words[1].data() - text.data()));
    }

    Result<std::vector<uint32_t>> words = assemble(text);
    if (!words)
        return words.error();
    module.words = std::move(*words);
    // An instruction that is written as raw words, with !, has no statement of its own.
    const size_t count = splitInstructions(module.words).size();
    module.locations.resize(count);
    module.resultNames.resize(count);
    module.api = apiOfModule(module);
    if (*version != 0)
        module.words[spirvVersionWord] = *version;
    else
        chooseVersion(module);
    return std::nullopt;
}

} // namespace passlens
