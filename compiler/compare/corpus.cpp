#include "compiler/compare/corpus.h"

#include "compiler/input/common/source_text.h"
#include "compiler/input/common/stage_words.h"
#include "compiler/input/file_kind.h"
#include "compiler/input/input.h"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <map>
#include <thread>

namespace passlens {
namespace {

namespace fs = std::filesystem;

Diagnostic problemWith(const std::string &path, Message message, uint32_t line = 0)
{
    Diagnostic problem({.line = line}, std::move(message));
    problem.path = path;
    return problem;
}

void addFile(CorpusPipeline &pipeline, const fs::path &folder, const std::string &name)
{
    pipeline.name += (pipeline.paths.empty() ? "" : "+") + name;
    pipeline.fileNames.push_back(name);
    pipeline.paths.push_back(folder / name);
}

/// What a name such as sky.frag.spv says.
struct FileName
{
    std::string stem;
    std::optional<Stage> stage{};
    std::string language{}; ///< The last suffix, if that does not name a stage.

    bool isWholeByItself() const { return language == "shader_test" || (!stage && isOneOf(language, "spv spvasm")); }
};

FileName parseFileName(const std::string &name)
{
    const size_t dot = name.rfind('.');
    if (dot == name.npos)
        return {name};
    const std::string stem = name.substr(0, dot);
    const std::string suffix = lowerCase(name.substr(dot + 1));
    if (const std::optional<Stage> stage = stageOfSuffix(suffix))
        return {stem, stage};
    if (!isOneOf(suffix, "glsl essl hlsl fx spv spvasm"))
        return {stem, {}, suffix};
    const size_t word = stem.find_last_of("._-") + 1;
    return {stem.substr(0, word), stageOfSuffix(lowerCase(stem.substr(word))), suffix};
}

/// The names on a line, up to a comment. None if a quote is left open.
std::optional<std::vector<std::string>> splitLine(std::string_view line)
{
    std::vector<std::string> names;
    for (line = trimmed(line); !line.empty() && line.front() != '#'; line = trimmed(line)) {
        const size_t quote = line.front() == '"' ? 1 : 0;
        const size_t end = quote ? line.find('"', 1) : std::min(line.find_first_of(" \t"), line.size());
        if (end == line.npos)
            return std::nullopt;
        names.emplace_back(line.substr(quote, end - quote));
        line.remove_prefix(end + quote);
    }
    return names;
}

Result<Corpus> readList(const std::string &path)
{
    const Result<SourceFile> list = readSourceFile(path);
    if (!list)
        return list.error();
    if (const FileName name = parseFileName(fs::path(path).filename()); name.stage || name.isWholeByItself())
        return problemWith(path, TR_NOOP("Report", "this is a shader, and not a list of shaders or a folder"));
    if (list->bytes.find('\0') != std::string::npos)
        return problemWith(path, TR_NOOP("Report", "the list is UTF-16 or binary; save it as UTF-8 text"));

    const fs::path folder = fs::path(path).parent_path();
    const std::string text = cleanText(list->bytes);
    Corpus corpus;
    uint32_t lineNumber = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = trimmed(takeLine(rest));
        ++lineNumber;
        std::optional<std::vector<std::string>> names = splitLine(line);
        // As find and ls print a name with spaces.
        if (std::error_code error; (!names || names->size() > 1) && fs::is_regular_file(folder / line, error))
            names = {std::string(line)};
        if (!names) {
            corpus.pipelines.push_back(
                {.name = std::string(line),
                 .problem = problemWith(path, TR_NOOP("Report", "a quote is not closed"), lineNumber)});
        } else if (!names->empty()) {
            CorpusPipeline &pipeline = corpus.pipelines.emplace_back();
            for (const std::string &name : *names)
                addFile(pipeline, folder, name);
        }
    }
    return corpus;
}

class FolderReader
{
public:
    FolderReader(fs::path root, const std::stop_token &stop) : m_root(std::move(root)), m_stop(stop) {}

    Result<Corpus> read()
    {
        if (std::optional<Diagnostic> problem = readFolder({}))
            return std::move(*problem);
        std::ranges::sort(m_corpus.pipelines, {}, &CorpusPipeline::name);
        return std::move(m_corpus);
    }

private:
    std::optional<Diagnostic> readFolder(const fs::path &folder)
    {
        std::vector<fs::path> files;
        std::error_code error;
        for (fs::directory_iterator entry(m_root / folder, error);
             !error && entry != fs::directory_iterator() && !m_stop.stop_requested(); entry.increment(error)) {
            const fs::path name = entry->path().filename();
            std::error_code ignored;
            if (name.native().starts_with('.'))
                continue;
            // A link to a folder is not followed, since it may lead back here.
            if (!entry->is_directory(ignored) || entry->is_symlink(ignored))
                files.push_back(folder / name);
            else if (std::optional<Diagnostic> problem = readFolder(folder / name))
                m_corpus.pipelines.push_back({.name = folder / name, .problem = std::move(problem)});
        }
        std::ranges::sort(files);
        group(files);
        if (!error)
            return std::nullopt;
        return problemWith(m_root / folder, {TR_NOOP("Report", "cannot read the folder: {0}"), error.message()});
    }

    void group(const std::vector<fs::path> &files)
    {
        using Stages = std::map<Stage, fs::path>;
        std::map<std::pair<std::string, std::string>, std::vector<Stages>> byStemAndLanguage;
        for (const fs::path &file : files) {
            const FileName name = parseFileName(file.filename());
            if (name.stage && name.stage != Stage::Compute) {
                // a.vert with a.frag, and a.vs with a.fs, are two pipelines.
                std::vector<Stages> &alike = byStemAndLanguage[{name.stem, name.language}];
                const auto lacking =
                    std::ranges::find_if(alike, [&](const Stages &stages) { return !stages.contains(*name.stage); });
                (lacking == alike.end() ? alike.emplace_back() : *lacking).emplace(*name.stage, file);
            } else if (name.stage || name.isWholeByItself() || declaresStage(file, name)) {
                addFile(m_corpus.pipelines.emplace_back(), m_root, file);
            } else {
                ++m_corpus.passedOver;
            }
        }
        for (const auto &alike : byStemAndLanguage) {
            for (const Stages &stages : alike.second) {
                CorpusPipeline &pipeline = m_corpus.pipelines.emplace_back();
                for (const auto &stage : stages)
                    addFile(pipeline, m_root, stage.second);
            }
        }
    }

    /// Source without a stage is there to be included.
    bool declaresStage(const fs::path &file, const FileName &name) const
    {
        if (!isOneOf(name.language, "glsl essl hlsl fx"))
            return false;
        const Result<SourceFile> source = readSourceFile(m_root / file);
        return !source || !needsStage(*source);
    }

    fs::path m_root;
    const std::stop_token &m_stop;
    Corpus m_corpus;
};

} // namespace

Result<Corpus> readCorpus(const std::string &listOrFolder, const std::stop_token &stop)
{
    std::error_code ignored;
    return fs::is_directory(listOrFolder, ignored) ? FolderReader(listOrFolder, stop).read() : readList(listOrFolder);
}

void runInParallel(size_t count, unsigned jobs, const std::function<void(size_t)> &work, const std::stop_token &stop)
{
    std::atomic<size_t> next = 0;
    const auto takeWork = [&] {
        for (size_t i = next++; i < count && !stop.stop_requested(); i = next++)
            work(i);
    };
    std::vector<std::jthread> others;
    while (others.size() + 1 < std::min<size_t>(jobs, count))
        others.emplace_back(takeWork);
    takeWork();
}

} // namespace passlens
