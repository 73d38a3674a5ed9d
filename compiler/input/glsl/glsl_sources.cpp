#include "compiler/input/glsl/glsl_sources.h"

#include "compiler/input/common/includes.h"
#include "compiler/input/common/source_text.h"
#include "compiler/support/bundle.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr size_t maxIncludeDepth = 64;
constexpr size_t maxIncludes = 4096;

} // namespace

void disableDirective(std::string &text, std::string_view name)
{
    GlslScanner scanner(std::string_view(text).substr(size_t(name.data() - text.data())));
    std::string_view token = scanner.next();
    do {
        std::fill_n(text.begin() + (token.data() - text.data()), token.size(), ' ');
        token = scanner.next();
    } while (!token.empty() && !scanner.startsLine());
}

std::string withoutOwnDirectives(std::string text)
{
    // #line would move locations away from the lines in the editor, so it stays only where code can observe it.
    const bool keepsLineDirectives = text.find("__LINE__") != text.npos || text.find("__FILE__") != text.npos;
    GlslScanner scanner(text);
    for (std::string_view name = scanner.nextDirective(); !name.empty(); name = scanner.nextDirective()) {
        if ((name == "pragma" && scanner.next() == "once") || (name == "line" && !keepsLineDirectives))
            disableDirective(text, name);
    }
    return text;
}

GlslSources::GlslSources(const SourceFile &file, const InputOptions &options) : m_options(options)
{
    add(file);
}

std::vector<std::string> GlslSources::paths() const
{
    std::vector<std::string> paths;
    for (const File &file : m_files)
        paths.push_back(file.path);
    return paths;
}

SourceLocation GlslSources::placeOf(std::optional<int> file, int line) const
{
    if (!file || *file < 0 || size_t(*file) >= m_files.size() || line < 0)
        return {};
    return {uint32_t(line), 0, uint16_t(*file)};
}

void GlslSources::beginUnit(Rewriter rewriter)
{
    m_rewriter = std::move(rewriter);
    m_open = {0};
    m_includedBytes = m_includeCount = 0;
    m_failure.reset();
    for (File &file : m_files)
        file.included = false;
}

void GlslSources::add(const SourceFile &source)
{
    m_numbers.emplace(normalPath(source.path), m_files.size());
    m_files.push_back({source.path, cleanText(source.bytes)});
    File &file = m_files.back();
    GlslScanner scanner(file.text);
    for (std::string_view name = scanner.nextDirective(); !name.empty(); name = scanner.nextDirective()) {
        file.once |= name == "pragma" && scanner.next() == "once";
        file.conditional |= name.starts_with("if");
    }
}

const std::string &GlslSources::includerAt(size_t depth) const
{
    return m_files[m_open[std::min(depth, m_open.size()) - 1]].path;
}

host::Included GlslSources::include(const host::IncludeQuestion &question)
{
    const auto &[name, isBeside, depth] = question;
    if (isBeside) {
        const std::optional<FoundInclude> found = findBeside(includerAt(depth), name, m_options);
        return found ? open(found->path, depth) : host::Included();
    }
    if (const std::optional<FoundInclude> found = findInFolders(includerAt(depth), name, m_options))
        return open(found->path, depth);
    if (findBundle(includerAt(depth)) && !staysInFolder(name))
        return fail(
            {TR_NOOP("Input", "the session does not hold '{0}', and cannot include a file outside itself"), name});
    return fail({TR_NOOP("Input", "cannot find the included file '{0}'; name its folder with -I"), name});
}

host::Included GlslSources::open(const std::string &path, size_t depth)
{
    if (m_failure)
        return {};
    const auto known = m_numbers.find(path);
    const size_t index = known != m_numbers.end() ? known->second : m_files.size();
    if (index == m_files.size()) {
        const Result<SourceFile> source = readInclude(path, m_options);
        if (!source)
            return fail({TR_NOOP("Input", "cannot include '{0}': {1}"), path, source.error().message});
        add(*source);
    }

    File &file = m_files[index];
    const bool isFirst = !std::exchange(file.included, true);
    if (isFirst)
        file.rewritten = withoutOwnDirectives(m_rewriter ? m_rewriter(file.text) : file.text);
    const size_t length = file.once && (!isFirst || index == 0) ? 0 : file.rewritten.size();
    m_open.resize(depth);
    if (length != 0 && !file.conditional && std::count(m_open.begin(), m_open.end(), index) != 0)
        return fail({TR_NOOP("Input", "'{0}' includes itself"), path});
    if (depth > maxIncludeDepth)
        return fail({TR_NOOP("Input", "includes are nested deeper than the limit of {0}"), maxIncludeDepth});
    m_includedBytes += length;
    if (++m_includeCount > maxIncludes || m_includedBytes > maxFileBytes) {
        return fail({TR_NOOP("Input", "the shader is past the limit of {0} includes or {1} MB of included text"),
                     maxIncludes, maxFileBytes >> 20});
    }
    m_open.push_back(index);
    return {int(index), file.rewritten.substr(0, length)};
}

host::Included GlslSources::fail(Message why)
{
    if (!m_failure)
        m_failure = std::move(why);
    return {};
}

} // namespace passlens
