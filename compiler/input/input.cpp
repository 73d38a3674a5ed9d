#include "compiler/input/input.h"

#include "compiler/input/check_module.h"
#include "compiler/input/find_sources.h"
#include "compiler/input/hlsl/read_hlsl.h"
#include "compiler/input/ir/read_ir_text.h"
#include "compiler/input/load_for_driver.h"
#include "compiler/input/opengl/opengl_reader.h"
#include "compiler/input/readers.h"
#include "compiler/support/allowance.h"

#include <algorithm>

namespace passlens {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::string_view readingName = "read_input";

/// One module on its way.
struct Job
{
    int file = 0;
    ShaderSource source;
    SpirvModule module{}; ///< Without words until it is read, and again once it has failed.
    std::vector<Diagnostic> diagnostics{};
    Clock::duration time{};

    bool isGlsl() const { return source.kind == InputKind::Glsl; }
    bool isSpirv() const { return source.kind == InputKind::SpirvBinary || source.kind == InputKind::SpirvAssembly; }
    bool failed() const { return module.words.empty() && module.irText.empty(); }
    /// Of time, memory or stack, as it would under any API.
    bool ranOut() const
    {
        return !diagnostics.empty() && std::string_view(diagnostics.back().message.pattern().context) == "Limits";
    }

    const std::string &pathOf(SourceLocation place) const
    {
        return place.file == 0 ? source.file.path : module.sourcePaths[place.file];
    }

    void refuseIf(const std::optional<Diagnostic> &error)
    {
        if (error) {
            diagnostics.push_back(*error);
            module.words.clear();
        }
    }

    /// Does a part of the job, and times it. Once one job has spent the allowance, the others fail without a word.
    void work(const std::function<void()> &part)
    {
        if (Allowance::current()->isSpent())
            return module.words.clear();
        const Clock::time_point start = Clock::now();
        if (const std::optional<Diagnostic> failure = attempt(readingName, part)) {
            diagnostics = {*failure};
            module = {};
        }
        time += Clock::now() - start;
    }
};

HlslProgram hlslProgramOf(const std::vector<Job> &jobs)
{
    HlslProgram program;
    for (const Job &job : jobs) {
        const std::optional<Stage> stage = job.source.stage;
        program.isAllHlsl &= job.source.kind == InputKind::Hlsl || stage == Stage::Compute;
        program.hasMiddleStages |= stage > Stage::Vertex && stage < Stage::Fragment;
    }
    return program;
}

/// Reads any source but GLSL, which waits for the API.
void readUnlessGlsl(Job &job, const InputOptions &options, HlslProgram hlslProgram)
{
    job.module.sourcePaths = {job.source.file.path};
    job.module.specialisations = job.source.specialisations;
    if (job.source.kind == InputKind::SpirvBinary)
        job.refuseIf(readBinary(job.source.file, job.module));
    else if (job.source.kind == InputKind::SpirvAssembly)
        job.refuseIf(readAssembly(job.source.file, job.module));
    else if (job.source.kind == InputKind::Hlsl)
        job.diagnostics = readHlsl(job.source, options, hlslProgram, job.module);
    else if (job.source.kind == InputKind::IrText)
        job.diagnostics = readIrText(job.source.file, job.module);
}

void readAllAsVulkan(std::vector<Job> &jobs, const InputOptions &options)
{
    for (Job &job : jobs) {
        if (job.isGlsl())
            job.work([&] { job.diagnostics = readVulkanGlsl(job.source, options, job.module); });
    }
}

void readAllAsOpenGl(std::vector<Job> &jobs, const InputOptions &options)
{
    // gl_TexCoord has one length in the whole program, so every stage is looked at before any is compiled.
    std::vector<std::pair<Job *, std::unique_ptr<OpenGlReader>>> readers;
    int texCoords = 0;
    for (Job &job : jobs) {
        if (!job.isGlsl())
            continue;
        job.work([&] {
            job.module = {};
            job.diagnostics.clear();
            auto reader = std::make_unique<OpenGlReader>(job.source, options);
            texCoords = std::max(texCoords, reader->texCoordsUsed());
            readers.emplace_back(&job, std::move(reader));
        });
    }
    for (const auto &reader : readers) {
        Job &job = *reader.first;
        job.work([&] { job.diagnostics = reader.second->read(texCoords, job.module); });
    }
}

/// Greater is better: how many shaders compiled, and then how far the others got. On one line, an error that
/// only this API has counts as the earlier.
std::pair<int, uint64_t> progressOf(const std::vector<Job> &jobs)
{
    std::pair<int, uint64_t> progress;
    for (const Job &job : jobs) {
        const auto error = std::ranges::find_if(
            job.diagnostics, [](const Diagnostic &each) { return each.severity != Severity::Warning; });
        if (error == job.diagnostics.end()) {
            ++progress.first;
            continue;
        }
        // An error without a line is the linker's, and comes after all lines.
        const uint64_t line = error->location.line != 0 ? error->location.line : UINT32_MAX;
        const std::string message = error->message.english();
        const bool blamesApi =
            message.find("Vulkan") != message.npos || message.find("SPIR-V requires") != message.npos;
        progress.second += 2 * line + (blamesApi ? 0 : 1);
    }
    return progress;
}

/// Compiles the GLSL for the API that the program is meant for.
Api readGlsl(std::vector<Job> &jobs, const InputOptions &options)
{
    const auto any = [&](const auto &test) { return std::any_of(jobs.begin(), jobs.end(), test); };
    const auto showsOpenGl = [](const Job &job) { return job.source.isForOpenGl || job.module.api == Api::OpenGl; };
    if (options.api ? options.api == Api::OpenGl : any(showsOpenGl)) {
        readAllAsOpenGl(jobs, options);
        return Api::OpenGl;
    }
    readAllAsVulkan(jobs, options);
    const auto mayNeedOpenGl = [](const Job &job) { return job.isGlsl() && job.failed() && !job.ranOut(); };
    if (options.api || !any(mayNeedOpenGl))
        return Api::Vulkan;
    bool showsVulkan = false;
    for (Job &job : jobs)
        job.work([&] { showsVulkan |= job.isGlsl() && usesVulkanWords(job.source.file.bytes); });
    const Allowance &allowance = *Allowance::current();
    if (showsVulkan || allowance.isSpent())
        return Api::Vulkan;
    std::vector<Job> asOpenGl = jobs;
    readAllAsOpenGl(asOpenGl, options);
    if (!allowance.isSpent() && progressOf(asOpenGl) <= progressOf(jobs))
        return Api::Vulkan;
    jobs = std::move(asOpenGl);
    return Api::OpenGl;
}

} // namespace

LoadedProgram loadForDriver(std::span<const SourceFile> files, const InputOptions &options,
                            const std::optional<Diagnostic> &moduleRefusal)
{
    const Allowance allowance;
    LoadedProgram program;
    std::vector<Job> jobs;
    for (size_t i = 0; i < files.size() && !Allowance::current()->isSpent(); ++i) {
        Result<std::vector<ShaderSource>> sources = std::vector<ShaderSource>();
        if (const std::optional<Diagnostic> failure =
                attempt(readingName, [&] { sources = findShaderSources(files[i], options); }))
            sources = *failure;
        if (!sources) {
            program.diagnostics.emplace_back(sources.error()).path = files[i].path;
            continue;
        }
        for (ShaderSource &source : *sources)
            jobs.push_back({int(i), std::move(source)});
    }
    const HlslProgram hlslProgram = hlslProgramOf(jobs);
    for (Job &job : jobs)
        job.work([&] { readUnlessGlsl(job, options, hlslProgram); });

    const Api api = readGlsl(jobs, options);
    for (Job &job : jobs) {
        if (moduleRefusal && api == Api::OpenGl && job.isSpirv()) {
            job.diagnostics.clear();
            job.refuseIf(moduleRefusal);
            job.diagnostics.back().location = {job.source.sections.front().firstLine};
        }
        if (!job.module.words.empty()) {
            job.module.api = api;
            job.work([&] {
                const bool picksEntry =
                    !options.entry.empty() && inputKind(files[size_t(job.file)]) != InputKind::ShaderTest;
                job.refuseIf(checkModule(job.module, job.source, picksEntry ? options.entry : ""));
            });
        }
        for (const Diagnostic &diagnostic : job.diagnostics)
            program.diagnostics.emplace_back(diagnostic).path = job.pathOf(diagnostic.location);
        if (!job.failed())
            program.modules.push_back({job.file, std::make_shared<SpirvModule>(std::move(job.module)), job.time});
    }
    return program;
}

LoadedProgram loadProgram(std::span<const SourceFile> files, const InputOptions &options)
{
    return loadForDriver(files, options, std::nullopt);
}

LoadedInput loadInput(const SourceFile &file, const InputOptions &options)
{
    LoadedProgram program = loadProgram({&file, 1}, options);
    return {program.modules.empty() ? nullptr : program.modules[0].module, std::move(program.diagnostics)};
}

} // namespace passlens
