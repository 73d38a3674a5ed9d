#include "compiler/compare/comparison.h"

#include "compiler/compare/edit_causes.h"
#include "compiler/compare/key_trial.h"
#include "compiler/compare/log_comparison.h"
#include "compiler/profile/profile_source.h"
#include "compiler/profile/spirv_features.h"

#include <algorithm>
#include <set>

namespace passlens {
namespace {

bool sameFiles(const Request &a, const Request &b)
{
    return std::ranges::equal(a.files, b.files, {}, &SourceFile::bytes, &SourceFile::bytes) &&
           a.input.includedFiles == b.input.includedFiles;
}

bool sameOptions(const Request &a, const Request &b)
{
    const auto optionsOf = [](const Request &request) {
        return std::tie(request.input.stage, request.input.entry, request.input.includeFolders, request.input.defines,
                        request.input.stageOfFile, request.specialisations, request.patchVertices, request.edits);
    };
    return optionsOf(a) == optionsOf(b);
}

class Comparer
{
public:
    Comparer(const Sides<const Request *> &requests, Comparison &result, const std::stop_token &stop)
        : m_requests(requests), m_result(result),
          m_stop(stop), m_apis{usedApi(*requests[0], *result.side[0]), usedApi(*requests[1], *result.side[1])},
          m_trials{KeyTrials(*requests[0], *result.side[0], m_fingerprints, stop),
                   KeyTrials(*requests[1], *result.side[1], m_fingerprints, stop)}
    {}

    void run()
    {
        std::set<Stage> stages;
        for (const auto &side : m_result.side) {
            for (const StageResult &stage : side->stages)
                stages.insert(stage.stage);
        }
        for (const Stage stage : stages)
            m_result.stages.push_back(align(stage));
        listKeys();
        for (KeyDifference &key : m_result.keys)
            findEffect(key);
        // Where it takes two keys together to change a step, only taking one away shows it.
        if (std::ranges::any_of(m_result.stages, lacksCause)) {
            for (const KeyDifference &key : m_result.keys) {
                if (key.triedOn == 0 && key.effect && mayMatter(key.cause))
                    tryKey(key.cause, 1);
            }
        }
        for (StageComparison &stage : m_result.stages) {
            if (lacksCause(stage))
                stage.causes = otherCauses(stage, stage.firstDifference);
            findLastingDifference(stage);
        }
        std::ranges::stable_sort(m_result.keys, {}, [](const KeyDifference &key) {
            return std::tuple(!key.effect, key.effect && !key.effect->refusal, key.row);
        });
    }

private:
    static bool lacksCause(const StageComparison &stage) { return stage.firstDifference >= 0 && stage.causes.empty(); }

    StageComparison align(Stage stage)
    {
        StageComparison compared{
            .stage = stage,
            .result = {findStageResult(*m_result.side[0], stage), findStageResult(*m_result.side[1], stage)}};
        compared.rows = alignSteps(compared.result);
        for (size_t i = 0; i < compared.rows.size() && !m_stop.stop_requested(); ++i) {
            compared.rows[i].differs = codeDiffers(compared.result, compared.rows[i], m_fingerprints);
            if (compared.rows[i].differs && compared.firstDifference < 0)
                compared.firstDifference = int(i);
        }
        compared.sameAssembly = sameAssembly(compared.result, m_fingerprints);
        return compared;
    }

    const Profile &profile(int side) const { return m_requests[side]->profile; }

    bool bothSucceeded() const { return m_result.side[0]->succeeded() && m_result.side[1]->succeeded(); }

    void listKeys()
    {
        for (const ProfileKey &key : profileKeys()) {
            const Sides<std::string> values = {valueText(profile(0), key, m_apis[0]),
                                               valueText(profile(1), key, m_apis[1])};
            if (values[0] != values[1] && appliesTo(key, profile(0).backend) && appliesTo(key, profile(1).backend))
                m_result.keys.push_back({.cause = {.key = key.name, .value = values}});
        }
    }

    /// What a driver accepts changes no code, so it matters only to a side that is refused.
    bool mayMatter(const Cause &cause) const
    {
        return !m_stop.stop_requested() &&
               (findProfileKey(cause.key)->part == ProfileKey::Part::Hardware || !bothSucceeded());
    }

    void findEffect(KeyDifference &key)
    {
        if (!mayMatter(key.cause))
            return;
        std::optional<KeyTrials::Outcome> outcome = tryKey(key.cause, 0);
        // A key may matter only to the code that the other side's keys bring about.
        if (!outcome || !outcome->effect) {
            std::optional<KeyTrials::Outcome> reverse = tryKey(key.cause, 1);
            if (reverse && !reverse->effect && !m_result.side[1]->succeeded())
                reverse.reset();
            key.triedOn = reverse ? 1 : outcome ? 0 : -1;
            outcome = std::move(reverse);
        }
        if (!outcome || !outcome->effect)
            return;
        key.effect = outcome->effect;
        for (const StageComparison &stage : m_result.stages) {
            if (stage.stage == key.effect->stage && outcome->firstChange.contains(stage.stage))
                key.row = findRow(stage, outcome->firstChange.at(stage.stage));
        }
    }

    /// Gives one side the other's value, and credits the key with each first difference that this brings about.
    std::optional<KeyTrials::Outcome> tryKey(const Cause &cause, int side)
    {
        std::optional<KeyTrials::Outcome> outcome =
            m_trials[side].run(*findProfileKey(cause.key), cause.value[1 - side]);
        const bool explains = outcome && (bothSucceeded() || (outcome->effect && outcome->effect->refusal));
        for (StageComparison &stage : m_result.stages) {
            if (explains && stage.firstDifference >= 0 && outcome->firstChange.contains(stage.stage) &&
                findRow(stage, outcome->firstChange.at(stage.stage)) == stage.firstDifference &&
                std::ranges::count(stage.causes, cause.key, &Cause::key) == 0)
                stage.causes.push_back(cause);
        }
        return outcome;
    }

    void findLastingDifference(StageComparison &stage) const
    {
        int row = int(stage.rows.size());
        while (row > 0 && stage.rows[row - 1].differs)
            --row;
        if (!bothSucceeded() || row <= stage.firstDifference || row == int(stage.rows.size()))
            return;
        stage.lastingDifference = row;
        for (const KeyDifference &key : m_result.keys) {
            if (key.effect && key.effect->stage == stage.stage && key.row == row)
                stage.lastingCauses.push_back(key.cause);
        }
        const Step &step = stepOf(stage.result, stage.rows[row]);
        if (stage.lastingCauses.empty() || (profile(0).backend != profile(1).backend && step.language > Language::Ir))
            stage.lastingCauses = otherCauses(stage, row);
    }

    static int findRow(const StageComparison &stage, size_t place)
    {
        // A pass may run twice in a group, and the rows before the first difference cannot be the one.
        for (size_t row = size_t(std::max(stage.firstDifference, 0)); row < stage.rows.size(); ++row) {
            if (placeOf(stepOf(stage.result, stage.rows[row])) == place)
                return int(row);
        }
        return -1;
    }

    /// For a difference that no key brings about by itself.
    std::vector<Cause> otherCauses(const StageComparison &stage, int row) const
    {
        if (m_requests[0]->edits.empty() && !m_requests[1]->edits.empty())
            return findEditCauses(m_requests, stage, row, m_stop);
        const Step &step = stepOf(stage.result, stage.rows[row]);
        std::vector<Cause> causes;
        if (!sameFiles(*m_requests[0], *m_requests[1]))
            causes.push_back({Cause::Kind::Source, "source"});
        if (!sameOptions(*m_requests[0], *m_requests[1]))
            causes.push_back({Cause::Kind::Options, "options"});
        if (m_apis[0] != m_apis[1]) {
            const auto name = [&](int side) { return std::string(apiWord(m_apis[side])); };
            causes.push_back({Cause::Kind::Api, "api", {name(0), name(1)}});
        }
        if (profile(0).backend != profile(1).backend && (causes.empty() || step.language > Language::Ir)) {
            const auto name = [&](int side) { return std::string(backendWord(profile(side).backend)); };
            return {{Cause::Kind::Backend, "backend", {name(0), name(1)}}};
        }
        if (profile(0).backend == Backend::Mesa && profile(1).backend == Backend::Mesa &&
            profile(0).platform != profile(1).platform)
            causes.push_back({Cause::Kind::Platform, "platform", {profile(0).platform, profile(1).platform}});
        for (const KeyDifference &key : m_result.keys) {
            if (causes.empty() && (key.triedOn < 0 || key.cause.key == step.profileKey))
                causes.push_back(key.cause);
        }
        return causes;
    }

    Sides<const Request *> m_requests;
    Comparison &m_result;
    const std::stop_token &m_stop;
    Sides<Api> m_apis;
    StepFingerprints m_fingerprints;
    Sides<KeyTrials> m_trials;
};

} // namespace

const Diagnostic *findRefusal(const Compilation &compilation)
{
    const auto isError = [](const Diagnostic &diagnostic) { return diagnostic.severity != Severity::Warning; };
    const auto found = std::ranges::find_if(compilation.diagnostics, isError);
    return found == compilation.diagnostics.end() ? nullptr : &*found;
}

Comparison compare(const Sides<const Request *> &requests, const std::stop_token &stop,
                   std::shared_ptr<const Compilation> first)
{
    const auto compileSide = [&](int side) {
        return std::make_shared<const Compilation>(compile(*requests[side], stop));
    };
    Comparison result{.side = {first ? std::move(first) : compileSide(0), compileSide(1)}};
    if (result.side[0]->isLog())
        compareLogs(result, stop);
    else if (!stop.stop_requested())
        Comparer(requests, result, stop).run();
    result.cancelled = stop.stop_requested();
    return result;
}

} // namespace passlens
