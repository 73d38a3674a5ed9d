#include "compiler/compare/corpus_report.h"
#include "compiler/compare/json.h"

namespace passlens {
namespace {

Json sideJson(const CorpusReport &report, const ShaderReport &shader, int side)
{
    Json json = {{"accepted", shader.code[side].has_value()}};
    if (shader.refusal[side])
        json["refusal"] = diagnosticJson(*shader.refusal[side]);
    if (const std::optional<CodeSummary> &code = shader.code[side]) {
        for (const Measure measure : allMeasures) {
            json[std::string(measureKey(measure))] =
                isCounted(measure, report.profile[side].backend) ? Json((*code)[measure]) : Json();
        }
        json["simd"] = std::max(code->simdWidth, 1);
        if (code->caveat)
            json["caveat"] = code->caveat->english();
    }
    return json;
}

Json shaderJson(const CorpusReport &report, const ShaderReport &shader)
{
    return {{"pipeline", shader.pipeline},
            {"files", shader.paths},
            {"stage", shader.stage ? Json(stageSuffix(*shader.stage)) : Json()},
            {"outcome", outcomeKey(shader.outcome())},
            {"same_assembly", shader.hasSameCode()},
            {"a", sideJson(report, shader, 0)},
            {"b", sideJson(report, shader, 1)}};
}

Json totalsJson(const MeasureTotals &totals)
{
    return {{"a", totals.all[0]},
            {"b", totals.all[1]},
            {"affected_a", totals.affected[0]},
            {"affected_b", totals.affected[1]},
            {"helped", totals.helped},
            {"hurt", totals.hurt}};
}

} // namespace

std::string corpusJson(const CorpusReport &report)
{
    Json json = {{"version", 1},
                 {"corpus", report.path},
                 {"a", {{"spec", report.profile[0].spec}}},
                 {"b", {{"spec", report.profile[1].spec}}},
                 {"pipelines", report.pipelineCount},
                 {"pipelines_done", report.pipelinesDone},
                 {"partial", report.isPartial()}};
    const CorpusTotals totals = report.totals();
    for (const CorpusOutcome outcome : allOutcomes)
        json["counts"][std::string(outcomeKey(outcome))] = totals[outcome];
    for (const Measure measure : report.measures())
        json["totals"][std::string(measureKey(measure))] = totalsJson(totals[measure]);
    json["notes"] = Json::array();
    for (const Message &note : report.notes())
        json["notes"].push_back(note.english());
    json["shaders"] = Json::array();
    for (const ShaderReport *shader : report.inOrder())
        json["shaders"].push_back(shaderJson(report, *shader));
    return jsonLine(json);
}

} // namespace passlens
