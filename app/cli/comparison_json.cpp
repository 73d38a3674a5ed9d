#include "app/cli/comparison_formats.h"
#include "compiler/compare/json.h"
#include "compiler/compare/log_cuts.h"
#include "compiler/compare/step_alignment.h"
#include "compiler/profile/spirv_features.h"

namespace passlens {
namespace {

Json sideJson(const Compilation &compilation)
{
    Json json = {{"spec", compilation.profile.spec}, {"accepted", compilation.succeeded()}, {"api", nullptr}};
    if (compilation.isLog())
        json["log"] = compilation.logPath;
    if (!compilation.modules.empty())
        json["api"] = apiWord(compilation.modules.front().module->api);
    json["diagnostics"] = Json::array();
    for (const Diagnostic &diagnostic : compilation.diagnostics)
        json["diagnostics"].push_back(diagnosticJson(diagnostic));
    return json;
}

Json causeJson(const Cause &cause)
{
    return {{"key", cause.key}, {"a", cause.value[0]}, {"b", cause.value[1]}};
}

Json keyJson(const KeyDifference &key)
{
    constexpr std::string_view kinds[] = {"changes_code", "refuses", "admits"};
    Json json = causeJson(key.cause);
    json["effect"] = key.effect ? kinds[size_t(key.effect->kind)] : key.triedOn < 0 ? "untried" : "none";
    if (!key.effect)
        return json;
    json["tried_on"] = key.triedOn == 0 ? "a" : "b";
    if (!key.effect->pass.empty()) {
        json["stage"] = stageSuffix(key.effect->stage);
        json["pass"] = key.effect->pass;
    }
    if (key.effect->remaining)
        json["still_refused"] = diagnosticJson(*key.effect->remaining);
    if (key.effect->instructions)
        json["instructions"] = *key.effect->instructions;
    return json;
}

Json assembliesJson(const StageResult *stage)
{
    Json list = Json::array();
    for (size_t i = 0; stage && i < stage->assemblies.size(); ++i) {
        const Assembly &assembly = stage->assemblies[i];
        Json json = {{"simd", std::max(assembly.simdWidth, 1)}, {"instructions", assembly.instructions}};
        for (const Statistic &statistic : assembly.statistics)
            json[std::string(statistic.key)] = statistic.value;
        if (assembly.caveat)
            json["caveat"] = assembly.caveat->english();
        json["text"] = assembly.text;
        list.push_back(std::move(json));
    }
    return list;
}

Json rowJson(const StageComparison &stage, const AlignedStep &row)
{
    const auto stepJson = [&](int side) -> Json {
        if (row.step[side] < 0)
            return nullptr;
        const Step &step = stage.result[side]->steps[row.step[side]];
        return {{"number", row.step[side]}, {"changed", step.changed}, {"instructions", step.instructions}};
    };
    return {{"pass", stepOf(stage.result, row).pass}, {"differs", row.differs}, {"a", stepJson(0)}, {"b", stepJson(1)}};
}

Json differenceJson(const StageComparison &stage, int row, const std::vector<Cause> &causes)
{
    if (row < 0)
        return nullptr;
    Json json = rowJson(stage, stage.rows[row]);
    json["causes"] = Json::array();
    for (const Cause &cause : causes)
        json["causes"].push_back(causeJson(cause));
    return json;
}

Json stageJson(const Comparison &comparison, const StageComparison &stage)
{
    Json json = {{"stage", stageSuffix(stage.stage)}, {"same_assembly", stage.sameAssembly}};
    if (!stage.label.empty())
        json["shader"] = stage.label;
    json["first_difference"] = differenceJson(stage, stage.firstDifference, stage.causes);
    json["lasting_difference"] = differenceJson(stage, stage.lastingDifference, stage.lastingCauses);
    if (const std::optional<LogCut> cut = findCut(comparison, stage))
        json["cut_off"] = {{"side", cut->side == 0 ? "a" : "b"}, {"step", cut->row}};
    json["a"] = assembliesJson(stage.result[0]);
    json["b"] = assembliesJson(stage.result[1]);
    for (const AlignedStep &row : stage.rows)
        json["steps"].push_back(rowJson(stage, row));
    return json;
}

} // namespace

std::string comparisonJson(const Comparison &comparison)
{
    Json json = {{"version", 1},
                 {"a", sideJson(*comparison.side[0])},
                 {"b", sideJson(*comparison.side[1])},
                 {"keys", Json::array()},
                 {"stages", Json::array()}};
    for (const KeyDifference &key : comparison.keys)
        json["keys"].push_back(keyJson(key));
    for (const StageComparison &stage : comparison.stages)
        json["stages"].push_back(stageJson(comparison, stage));
    return jsonLine(json);
}

} // namespace passlens
