#include "compiler/compare/corpus_report.h"

#include "compiler/driver/run_driver.h"

#include <algorithm>
#include <limits>
#include <mutex>

namespace passlens {
namespace {

Sides<Summary> summariseBoth(const CorpusPipeline &pipeline, const Sides<Profile> &profiles, Request request,
                             bool firstIsUnedited, const std::stop_token &stop)
{
    const auto refuseBoth = [](const Diagnostic &why) { return Sides<Summary>{{{.refusal = why}, {.refusal = why}}}; };
    if (pipeline.problem)
        return refuseBoth(*pipeline.problem);
    request.files.clear();
    for (const std::string &path : pipeline.paths) {
        Result<SourceFile> file = readSourceFile(path);
        if (!file)
            return refuseBoth(file.error());
        request.files.push_back(std::move(*file));
    }
    Sides<Summary> sides;
    const PipelineEdits edits = request.edits;
    for (const int side : {0, 1}) {
        request.profile = profiles[side];
        request.edits = side == 0 && firstIsUnedited ? PipelineEdits() : edits;
        sides[side] = summarise(request, stop);
    }
    return sides;
}

std::vector<ShaderReport> reportStages(const CorpusPipeline &pipeline, size_t place, const Sides<Summary> &sides,
                                       std::optional<Stage> wanted)
{
    const ShaderReport common{.place = place,
                              .pipeline = pipeline.name,
                              .name = pipeline.name,
                              .paths = pipeline.paths,
                              .refusal = {sides[0].refusal, sides[1].refusal}};
    if (sides[0].refusal && sides[1].refusal)
        return {common};
    std::vector<ShaderReport> shaders;
    for (const auto &accepted : sides[sides[0].refusal ? 1 : 0].stages) {
        if (wanted && accepted.first != wanted)
            continue;
        ShaderReport &shader = shaders.emplace_back(common);
        shader.stage = accepted.first;
        shader.name = pipeline.fileNames[accepted.second.file];
        for (const int side : {0, 1}) {
            if (const CodeSummary *code = sides[side].find(accepted.first))
                shader.code[side] = *code;
        }
    }
    return shaders;
}

void addTo(MeasureTotals &totals, const ShaderReport &shader, Measure measure)
{
    const int change = shader.change(measure);
    totals.helped += change < 0;
    totals.hurt += change > 0;
    for (const int side : {0, 1}) {
        totals.all[side] += (*shader.code[side])[measure];
        totals.affected[side] += change != 0 ? (*shader.code[side])[measure] : 0;
    }
}

} // namespace

std::string_view outcomeKey(CorpusOutcome outcome)
{
    constexpr std::string_view keys[] = {"helped", "hurt", "unchanged", "gained", "lost", "refused"};
    return keys[size_t(outcome)];
}

CorpusOutcome ShaderReport::outcome(Measure measure) const
{
    if (!hasBothSides())
        return code[0] ? CorpusOutcome::Lost : code[1] ? CorpusOutcome::Gained : CorpusOutcome::Refused;
    const int more = change(measure);
    return more < 0 ? CorpusOutcome::Helped : more > 0 ? CorpusOutcome::Hurt : CorpusOutcome::Unchanged;
}

double ShaderReport::relativeChange(Measure measure) const
{
    return percentChange((*code[0])[measure], (*code[1])[measure]).value_or(std::numeric_limits<double>::infinity());
}

void CorpusReport::addPipeline(std::vector<ShaderReport> stages)
{
    ++pipelinesDone;
    for (ShaderReport &shader : stages)
        shaders.push_back(std::move(shader));
}

std::vector<const ShaderReport *> CorpusReport::inOrder() const
{
    std::vector<const ShaderReport *> ordered;
    for (const ShaderReport &shader : shaders)
        ordered.push_back(&shader);
    std::ranges::stable_sort(ordered, {}, &ShaderReport::place);
    return ordered;
}

std::vector<Measure> CorpusReport::measures() const
{
    std::vector<Measure> counted(allMeasures.begin(), allMeasures.end());
    std::erase_if(counted, [&](Measure measure) {
        return !isCounted(measure, profile[0].backend) || !isCounted(measure, profile[1].backend);
    });
    return counted;
}

CorpusTotals CorpusReport::totals(Measure deciding) const
{
    CorpusTotals result;
    for (const ShaderReport &shader : shaders) {
        ++result.outcomes[size_t(shader.outcome(deciding))];
        result.sameCode += shader.hasSameCode();
        if (shader.hasBothSides()) {
            for (const Measure measure : allMeasures)
                addTo(result.measures[size_t(measure)], shader, measure);
        } else if (shader.code[1] && shader.refusal[0]) {
            ++result.gainedByKey[shader.refusal[0]->profileKey];
        } else if (shader.code[0] && shader.refusal[1]) {
            ++result.lostByKey[shader.refusal[1]->profileKey];
        }
    }
    return result;
}

std::vector<Message> CorpusReport::notes() const
{
    std::vector<Message> result;
    const auto sidesOn = [&](Backend backend) { return std::ranges::count(profile, backend, &Profile::backend); };
    if (sidesOn(Backend::Tgsi) == 1) {
        result.emplace_back(TR_NOOP("Report", "One side is Intel's code and the other TGSI, whose instructions and "
                                              "registers hold four components. Their counts say little of speed."));
    } else if (sidesOn(Backend::Mesa) == 1) {
        result.emplace_back(TR_NOOP("Report", "PassLens regroups float arithmetic more freely than Mesa does, which "
                                              "saves instructions and can change the last bits of a result."));
    }
    if (sidesOn(Backend::Mesa) != 0)
        result.emplace_back(TR_NOOP("Report", "Mesa does not say how many registers it uses."));
    const auto unlike = std::ranges::count_if(shaders, [](const ShaderReport &shader) {
        return shader.hasBothSides() && shader.code[0]->simdWidth != shader.code[1]->simdWidth;
    });
    if (unlike != 0 && sidesOn(Backend::Tgsi) == 0)
        result.emplace_back(TR_NOOP("Report", "Shaders that are counted at another SIMD width on each side: {0}."),
                            unlike);
    for (const int side : {0, 1}) {
        const auto count = std::ranges::count_if(
            shaders, [&](const ShaderReport &shader) { return shader.code[side] && shader.code[side]->caveat; });
        if (count != 0 && profile[side].backend == Backend::Intel) {
            result.emplace_back(TR_NOOP("Report", "Shaders on {0} that are in scalar form here, and in vec4 form "
                                                  "in Mesa: {1}."),
                                profile[side].spec, count);
        }
    }
    if (passedOver != 0)
        result.emplace_back(TR_NOOP("Report", "Files passed over because they are not named as shaders: {0}."),
                            passedOver);
    return result;
}

std::optional<double> percentChange(int64_t before, int64_t after)
{
    if (before == after)
        return 0.0;
    return before == 0 ? std::nullopt : std::optional(100.0 * double(after - before) / double(before));
}

Result<Corpus> readCorpusToCompare(const std::string &listOrFolder, const std::stop_token &stop)
{
    Result<Corpus> corpus = readCorpus(listOrFolder, stop);
    if (!corpus || !corpus->pipelines.empty())
        return corpus;
    Diagnostic empty({}, TR_NOOP("Report", "there are no shaders here: a list names one pipeline on each line, and a "
                                           "folder holds files such as .vert, .frag, .spv or .shader_test"));
    empty.path = listOrFolder;
    return empty;
}

std::optional<Diagnostic> findUnusableSide(const Sides<Profile> &profiles, const Request &options,
                                           const std::stop_token &stop)
{
    const std::optional<Diagnostic> first = driver::findUnusableDriver(profiles[0], options.mesaDriver, stop);
    return first ? first : driver::findUnusableDriver(profiles[1], options.mesaDriver, stop);
}

void compareCorpus(const Corpus &corpus, const Sides<Profile> &profiles, const Request &options, unsigned jobs,
                   const std::function<void(std::vector<ShaderReport>)> &done, const std::stop_token &stop,
                   bool firstIsUnedited)
{
    std::mutex reporting;
    const auto comparePipeline = [&](size_t place) {
        const CorpusPipeline &pipeline = corpus.pipelines[place];
        const Sides<Summary> sides = summariseBoth(pipeline, profiles, options, firstIsUnedited, stop);
        const std::lock_guard lock(reporting);
        if (!stop.stop_requested())
            done(reportStages(pipeline, place, sides, options.input.stage));
    };
    runInParallel(corpus.pipelines.size(), jobs, comparePipeline, stop);
}

} // namespace passlens
