#pragma once

#include "compiler/compare/comparison.h"
#include "compiler/compare/corpus.h"
#include "compiler/compare/summary.h"

namespace passlens {

/// What the second profile does to a shader. One measure decides between the first three.
enum class CorpusOutcome : uint8_t { Helped, Hurt, Unchanged, Gained, Lost, Refused };

constexpr std::array<CorpusOutcome, 6> allOutcomes = {CorpusOutcome::Helped,    CorpusOutcome::Hurt,
                                                      CorpusOutcome::Unchanged, CorpusOutcome::Gained,
                                                      CorpusOutcome::Lost,      CorpusOutcome::Refused};

/// The name in text and JSON.
std::string_view outcomeKey(CorpusOutcome outcome);

/// One stage of one pipeline. A pipeline that both profiles refuse has one of these, without a stage.
struct ShaderReport
{
    size_t place = 0; ///< Of its pipeline in the corpus.
    std::string pipeline{};
    std::string name{}; ///< Of the stage's own file, or else the pipeline's.
    std::vector<std::string> paths{};
    std::optional<Stage> stage{};
    Sides<std::optional<CodeSummary>> code{};
    Sides<std::optional<Diagnostic>> refusal{}; ///< Of the pipeline, whichever stage it is about.

    CorpusOutcome outcome(Measure measure = Measure::Instructions) const;
    bool hasBothSides() const { return code[0] && code[1]; }
    bool hasSameCode() const { return hasBothSides() && code[0]->fingerprint == code[1]->fingerprint; }
    /// Only if it has both sides.
    int change(Measure measure) const { return (*code[1])[measure] - (*code[0])[measure]; }
    /// The same as a percentage, which is infinite from nothing to something.
    double relativeChange(Measure measure) const;
};

/// Over the shaders that both profiles accept.
struct MeasureTotals
{
    Sides<int64_t> all{};
    Sides<int64_t> affected{}; ///< In the shaders where this measure changes.
    int helped = 0;
    int hurt = 0;
};

struct CorpusTotals
{
    std::array<int, allOutcomes.size()> outcomes{};
    std::array<MeasureTotals, allMeasures.size()> measures{};
    int sameCode = 0;
    /// How many shaders each key makes gained or lost. The empty key stands for all other refusals.
    std::map<std::string_view, int> gainedByKey{}, lostByKey{};

    int operator[](CorpusOutcome outcome) const { return outcomes[size_t(outcome)]; }
    const MeasureTotals &operator[](Measure measure) const { return measures[size_t(measure)]; }
};

/// A corpus under two profiles, as far as it has been compiled.
struct CorpusReport
{
    std::string path{};
    Sides<Profile> profile{};
    size_t pipelineCount = 0;
    size_t pipelinesDone = 0;
    int passedOver = 0;
    std::vector<ShaderReport> shaders{}; ///< In the order in which they were added.

    void addPipeline(std::vector<ShaderReport> stages);
    bool isPartial() const { return pipelinesDone < pipelineCount; }
    /// In the order of the corpus, whichever thread came first.
    std::vector<const ShaderReport *> inOrder() const;
    /// Those that both sides count.
    std::vector<Measure> measures() const;
    /// `deciding` is the measure for the outcomes.
    CorpusTotals totals(Measure deciding = Measure::Instructions) const;
    /// What a reader of the totals must know, such as that the two sides count different things.
    std::vector<Message> notes() const;
};

/// None if the change is from nothing to something.
std::optional<double> percentChange(int64_t before, int64_t after);

/// As readCorpus(), but it is an error to find nothing.
Result<Corpus> readCorpusToCompare(const std::string &listOrFolder, const std::stop_token &stop = {});

/// A side that would refuse every pipeline, because it is Mesa's and the driver does not start.
std::optional<Diagnostic> findUnusableSide(const Sides<Profile> &profiles, const Request &options,
                                           const std::stop_token &stop = {});

/// Compiles each pipeline with `options` under both profiles, on `jobs` threads. `done` hears of each pipeline on any
/// of them, but on one at a time. It does not hear of one that `stop` cut short. With a stage in the options, only
/// shaders of that stage are reported.
void compareCorpus(const Corpus &corpus, const Sides<Profile> &profiles, const Request &options, unsigned jobs,
                   const std::function<void(std::vector<ShaderReport>)> &done, const std::stop_token &stop = {},
                   bool firstIsUnedited = false);

/// In the manner of shader-db's report.
std::string corpusText(const CorpusReport &report);
/// One object on one line.
std::string corpusJson(const CorpusReport &report);

} // namespace passlens
