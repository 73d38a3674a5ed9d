#include "compiler/page/page.h"

#include "compiler/compare/key_trial.h"
#include "compiler/input/common/includes.h"
#include "compiler/input/input.h"
#include "compiler/page/authors_folders.h"
#include "compiler/page/html.h"
#include "compiler/page/step_data.h"
#include "compiler/page/words.h"
#include "compiler/pipeline/edit_list.h"
#include "compiler/profile/profile_keys.h"

#include <algorithm>
#include <filesystem>

// resources/page/data.js describes the data that this writes.
namespace passlens {
namespace {

std::string fileNameOf(const std::string &path)
{
    return std::filesystem::path(path).filename().string();
}

size_t countListedInstructions(const Compilation &compilation)
{
    size_t count = 0;
    for (const StageResult &stage : compilation.stages) {
        for (const Step &step : stage.steps)
            count += step.makeListing ? size_t(step.instructions) : 0;
    }
    return count;
}

class PageData
{
public:
    PageData(const Request &request, const Compilation &compilation, const PageOptions &options)
        : m_request(request), m_compilation(compilation), m_folders(request), m_options(options)
    {
        m_options.translate = [this, &options](const Message &message) {
            return m_folders.removeFrom(options.translate(message));
        };
    }

    std::string write(const std::stop_token &stop)
    {
        Json data = {
            {"words", Json::object()},        {"stages", Json::array()},  {"start", {m_options.stage, m_options.step}},
            {"isLog", m_compilation.isLog()}, {"profile", profileJson()}, {"edits", editsJson()}};
        for (const page::Word &word : page::words())
            data["words"][word.name] = m_options.translate(word.text);
        // A file that failed has no stage to name it.
        for (size_t file = 0; m_compilation.stages.empty() && file < m_request.files.size(); ++file)
            sourceIndex(m_request.files[file].path);
        for (const StageResult &stage : m_compilation.stages)
            data["stages"].push_back(stageJson(stage, stop));
        data["problems"] = problemsJson();
        data["sources"] = std::move(m_sources);
        data["layouts"] = layoutsJson();
        return jsonLine(data) + m_lines.text();
    }

    const std::vector<Diagnostic> &warnings() const { return m_layouts.warnings(); }

private:
    Result<SourceFile> readSource(const std::string &path) const
    {
        if (const auto file = std::ranges::find(m_request.files, path, &SourceFile::path);
            file != m_request.files.end())
            return *file;
        return readInclude(path, m_request.input);
    }

    Json sourceJson(const std::string &path) const
    {
        const Result<SourceFile> file = readSource(path);
        const InputKind kind = file ? inputKind(*file) : InputKind::Glsl;
        const Result<std::string> text = !file                            ? Result<std::string>(file.error())
                                         : kind == InputKind::SpirvBinary ? disassembleBinary(*file)
                                                                          : Result<std::string>(file->bytes);
        return {{"name", fileNameOf(path)},
                {"isSpirv", kind == InputKind::SpirvBinary || kind == InputKind::SpirvAssembly},
                {"text", text ? withoutByteOrderMark(*text) : ""},
                {"notice", text ? "" : m_options.translate(text.error().message)}};
    }

    /// -1 for a log, whose text is in its steps.
    int sourceIndex(const std::string &path)
    {
        if (m_compilation.isLog())
            return -1;
        const auto [place, isNew] = m_sourceOfPath.emplace(path, int(m_sources.size()));
        if (isNew)
            m_sources.push_back(sourceJson(path));
        return place->second;
    }

    Json stageJson(const StageResult &stage, const std::stop_token &stop)
    {
        Json json = page::stepData(stage, m_lines, m_layouts, m_options.translate, stop);
        json["name"] = stage.name().text();
        json["title"] = stage.label.empty() ? m_options.translate(stageTitle(stage.stage)) : stage.label;
        json["sources"] = Json::array();
        for (const std::string &path : stage.sourcePaths)
            json["sources"].push_back(sourceIndex(path));
        return json;
    }

    Json problemsJson()
    {
        Json problems = Json::array();
        for (const Diagnostic &diagnostic : m_compilation.diagnostics) {
            const bool isInSource =
                std::ranges::count(m_request.files, diagnostic.path, &SourceFile::path) != 0 ||
                (diagnostic.location.line != 0 && !editOf(diagnostic) && readSource(diagnostic.path));
            problems.push_back({{"isWarning", diagnostic.severity == Severity::Warning},
                                {"file", fileNameOf(diagnostic.path)},
                                {"source", isInSource ? sourceIndex(diagnostic.path) : -1},
                                {"line", diagnostic.location.line},
                                {"text", m_options.translate(diagnostic.message)}});
        }
        return problems;
    }

    Json profileJson() const
    {
        const Profile &profile = m_compilation.profile;
        const Api api = usedApi(m_request, m_compilation);
        Json keys = Json::array();
        for (const ProfileKey &key : profileKeys()) {
            if (appliesTo(key, profile.backend))
                keys.push_back({key.name, valueText(profile, key, api), m_options.translate(key.help)});
        }
        return {{"spec", m_folders.removeFrom(profile.spec)},
                {"description", m_options.translate(Text{"ProfileDescription", profile.description.c_str()})},
                {"api", api == Api::Vulkan ? "Vulkan" : "OpenGL"},
                {"keys", std::move(keys)}};
    }

    /// With the options that change the code, each as a flag of the command line and its argument.
    Json editsJson() const
    {
        Json edits = Json::array();
        const auto add = [&](std::string_view flag, const std::string &argument) {
            edits.push_back(Json::array({flag, argument}));
        };
        for (const std::string &define : m_request.input.defines)
            add("-D", define);
        if (!m_request.input.entry.empty())
            add("--entry", m_request.input.entry);
        for (const auto &[id, value] : m_request.specialisations)
            add("--spec", std::to_string(id) + '=' + value);
        if (m_request.patchVertices)
            add("--patch-vertices", std::to_string(*m_request.patchVertices));
        for (const EditRef edit : listEdits(m_request.edits))
            add(flagOf(edit.kind), m_folders.removeFrom(argumentOf(m_request.edits, edit)));
        return edits;
    }

    Json layoutsJson() const
    {
        Json layouts = Json::array();
        for (const Result<page::Layout> &layout : m_layouts.all()) {
            layouts.push_back(layout
                                  ? Json{{"size", layout->size}, {"boxes", layout->boxes}, {"routes", layout->routes}}
                                  : Json{{"notice", m_options.translate(layout.error().message)}});
        }
        return layouts;
    }

    const Request &m_request;
    const Compilation &m_compilation;
    page::AuthorsFolders m_folders;
    PageOptions m_options;
    page::LinePool m_lines;
    page::Layouts m_layouts;
    Json m_sources = Json::array();
    std::map<std::string, int> m_sourceOfPath;
};

} // namespace

Result<Page> makePage(const Request &request, const Compilation &compilation, const PageOptions &options,
                      const std::stop_token &stop)
{
    if (const size_t count = countListedInstructions(compilation); count > maxPageInstructions)
        return Diagnostic({}, {TR_NOOP("Page", "the steps list {0} instructions in all, and a page holds at most {1}; "
                                               "export one stage or one shader"),
                               count, maxPageInstructions});
    std::string title;
    for (const SourceFile &file : request.files)
        title += (title.empty() ? "" : ", ") + fileNameOf(file.path);

    PageData data(request, compilation, options);
    Result<std::string> html = page::wrapInHtml(
        title, options.translate(TR_NOOP("Page", "This page needs JavaScript, and a browser of 2023 or later.")),
        data.write(stop));
    if (!html)
        return html.error();
    return Page{std::move(*html), data.warnings()};
}

} // namespace passlens
