#include "app/cli/step_json.h"

#include "compiler/compare/json.h"
#include "compiler/passes/common/analysis_fates.h"

#include <fmt/core.h>

namespace passlens {
namespace {

std::string refText(Ref ref)
{
    constexpr std::string_view kinds[] = {"none",     "instruction", "value", "register", "block",
                                          "variable", "function",    "type",  "syntax"};
    return fmt::format("{}:{}", kinds[size_t(ref.kind)], ref.id);
}

Json lineJson(const StageResult &stage, const Listing &listing, const Line &line)
{
    Json json;
    json["key"] = refText(line.key);
    json["text"] = listing.textOf(line);
    if (line.block != Line::noBlock)
        json["block"] = listing.blocks[line.block].id;
    if (line.origin.source.line) {
        json["file"] = stage.sourcePaths[line.origin.source.file];
        json["line"] = line.origin.source.line;
    }
    if (line.ir)
        json["ir"] = line.ir;
    for (const Token &token : listing.tokensOf(line)) {
        if (token.role != TokenRole::None && token.role != TokenRole::Mention)
            json[token.role == TokenRole::Definition ? "defines" : "uses"].push_back(refText(token.ref));
    }
    return json;
}

Json analysesJson(AnalysisFates fates)
{
    Json json;
    for (const auto &[name, bits] :
         {std::pair{"kept", fates.kept}, {"invalidated", fates.invalidated}, {"computed", fates.computed}}) {
        json[name] = Json::array();
        for (const NamedAnalysis &analysis : allAnalyses()) {
            if (bits & analysis.bit)
                json[name].push_back(analysis.key);
        }
    }
    return json;
}

Json blockJson(const ListingBlock &block)
{
    Json json;
    json["id"] = block.id;
    json["label"] = block.label;
    json["function"] = block.function;
    json["edges"] = Json::array();
    for (const Edge &edge : block.edges) {
        constexpr std::string_view kinds[] = {"next", "true", "false"};
        json["edges"].push_back({{"target", edge.target}, {"kind", kinds[size_t(edge.kind)]}, {"back", edge.back}});
    }
    return json;
}

} // namespace

std::string stepJson(const StageResult &stage, int step)
{
    constexpr std::string_view languages[] = {"glsl", "spirv",   "ir",  "machine_ir", "eu",
                                              "tgsi", "glsl_ir", "nir", "mesa_eu"};
    const Listing listing = stage.listing(step);
    Json json;
    json["version"] = 1;
    json["stage"] = stageSuffix(stage.stage);
    if (!stage.logPlaces.empty())
        json["shader"] = stage.name().text();
    json["number"] = step;
    json["pass"] = stage.steps[step].pass;
    json["changed"] = stage.steps[step].changed;
    json["language"] = languages[size_t(listing.language)];
    json["analyses"] = analysesJson(stage.steps[step].analyses);
    for (const char *list : {"remarks", "lines", "blocks"})
        json[list] = Json::array();
    for (const Message &remark : stage.steps[step].remarks)
        json["remarks"].push_back(remark.english());
    for (const Line &line : listing.lines)
        json["lines"].push_back(lineJson(stage, listing, line));
    for (const ListingBlock &block : listing.blocks)
        json["blocks"].push_back(blockJson(block));
    return jsonLine(json);
}

} // namespace passlens
