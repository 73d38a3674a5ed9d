#include "compiler/page/step_data.h"

#include "compiler/listing/block_edges.h"
#include "compiler/listing/diff.h"
#include "compiler/listing/widths.h"
#include "compiler/pipeline/history.h"

#include <algorithm>

// resources/page/data.js describes the data that this writes.
namespace passlens::page {
namespace {

/// Short, and exact in JavaScript.
uint64_t refNumber(Ref ref)
{
    return ref ? uint64_t(ref.id) << 4 | uint64_t(ref.kind) : 0;
}

/// Whether the page can take one line for the other. They have the same key.
bool isIdentical(const Listing &before, const Line &a, const Listing &after, const Line &b)
{
    const auto namesTheSame = [](const Token &x, const Token &y) {
        return x.ref == y.ref && x.role == y.role && x.predecessor == y.predecessor;
    };
    return a.origin == b.origin && a.ir == b.ir && before.textOf(a) == after.textOf(b) &&
           std::ranges::equal(before.tokensOf(a), after.tokensOf(b), namesTheSame);
}

/// Which of the line's tokens they are.
std::vector<int> markedTokens(const Listing &listing, int line, const std::vector<ColumnRange> &marks)
{
    std::vector<int> marked;
    for (const ColumnRange mark : marks) {
        const std::span<const Token> tokens = listing.tokensOf(listing.lines[line]);
        marked.push_back(int(std::ranges::find(tokens, mark.column, &Token::column) - tokens.begin()));
    }
    return marked;
}

Json rowsJson(const Listing &before, const Listing &after, const Diff &diff, LinePool &lines)
{
    Json rows = Json::array();
    for (const DiffRow &row : diff.rows) {
        if (row.kind == DiffRow::Kind::Same &&
            isIdentical(before, before.lines[row.before], after, after.lines[row.after])) {
            if (rows.empty() || !rows.back().is_number())
                rows.push_back(0);
            rows.back() = rows.back().get<int>() + 1;
            continue;
        }
        Json json = {row.kind, row.after < 0 ? -1 : lines.add(after, row.after)};
        if (row.kind == DiffRow::Kind::Changed || row.moved || !row.note.empty()) {
            json.insert(json.end(), {row.moved, row.note, markedTokens(before, row.before, row.beforeMarks),
                                     markedTokens(after, row.after, row.afterMarks)});
        }
        rows.push_back(std::move(json));
    }
    return rows;
}

Json blocksJson(const Listing &listing, const std::vector<Id> &changed)
{
    const std::vector<std::pair<int, int>> lines = linesOfBlocks(listing);
    std::vector<Json> edges(listing.blocks.size(), Json::array());
    for (const ResolvedEdge &resolved : resolveEdges(listing))
        edges[resolved.from].push_back({resolved.edge.kind, resolved.edge.back});
    Json blocks = Json::array();
    for (size_t i = 0; i < listing.blocks.size(); ++i) {
        const ListingBlock &block = listing.blocks[i];
        const bool opensFunction = i == 0 || listing.blocks[i - 1].function != block.function;
        blocks.push_back({{"id", block.id},
                          {"label", block.label},
                          {"opens", opensFunction ? block.function : ""},
                          {"first", lines[i].first},
                          {"count", lines[i].second - lines[i].first},
                          {"changed", std::ranges::binary_search(changed, block.id)},
                          {"edges", std::move(edges[i])}});
    }
    return blocks;
}

Json factsJson(const StageResult &stage, int index, const Translator &translate)
{
    const Step &step = stage.steps[index];
    Json json = {{"pass", step.pass},
                 {"name", stepName(stage, index)},
                 {"help", translate(step.help)},
                 {"group", translate(step.group)},
                 {"language", step.language},
                 {"changed", step.changed},
                 {"instructions", step.instructions},
                 {"width", step.simdWidth},
                 {"profileKey", step.profileKey},
                 {"logLine", stage.logPlaces.empty() ? 0 : stage.logPlaces[index].line},
                 {"remarks", Json::array()},
                 {"descents", Json::array()}};
    for (const Message &remark : step.remarks)
        json["remarks"].push_back(translate(remark));
    if (stage.history) {
        Json &descents = json["descents"];
        for (const History::Descent &descent : stage.history->descentsAt(index))
            descents.push_back({descent.from, descent.to, int(descent.takesUses)});
    }
    return json;
}

Json assembliesJson(const StageResult &stage, const Translator &translate)
{
    Json assemblies = Json::array();
    for (const Assembly &assembly : stage.assemblies) {
        Json statistics = Json::array();
        for (const Statistic &statistic : assembly.statistics)
            statistics.push_back({translate(statistic.title), statistic.value, translate(statistic.method)});
        assemblies.push_back({{"step", assembly.step},
                              {"width", assembly.simdWidth},
                              {"instructions", assembly.instructions},
                              {"statistics", std::move(statistics)},
                              {"caveat", assembly.caveat ? translate(*assembly.caveat) : ""}});
    }
    return assemblies;
}

/// The step whose listing this one is a diff from, or -1.
int baseOf(const StageResult &stage, int step)
{
    int base = stepBefore(stage.steps, step);
    while (base >= 0 && !stage.steps[base].makeListing)
        --base;
    return base >= 0 && sharesIds(stage.steps[base], stage.steps[step]) ? base : -1;
}

} // namespace

int LinePool::add(const Listing &listing, int index)
{
    const Line &line = listing.lines[index];
    const std::string_view text = listing.textOf(line);
    Json record = {refNumber(line.key),     int(line.kind == LineKind::Label),
                   line.origin.source.file, line.origin.source.line,
                   line.origin.spirv,       line.ir};
    size_t done = 0;
    const auto addPlain = [&](size_t end) {
        if (end > done)
            record.push_back(text.substr(done, end - done));
    };
    for (const Token &token : listing.tokensOf(line)) {
        addPlain(token.column);
        Json piece = Json::array({listing.textOf(line, token), token.kind});
        if (token.ref) {
            const Id place = token.role == TokenRole::PhiOperand ? token.predecessor : token.operand;
            piece.insert(piece.end(), {refNumber(token.ref), token.role, place});
        }
        record.push_back(std::move(piece));
        done = token.column + token.length;
    }
    addPlain(text.size());

    const auto [place, isNew] = m_indexOfRecord.emplace(jsonLine(record), int(m_indexOfRecord.size()));
    if (isNew)
        m_text += place->first;
    return place->second;
}

Json stepData(const StageResult &stage, LinePool &lines, Layouts &layouts, const Translator &translate,
              const std::stop_token &stop)
{
    Json steps = Json::array();
    Listing previous;
    int previousStep = -1;
    for (int step = 0; step < int(stage.steps.size()) && !stop.stop_requested(); ++step) {
        Json &json = steps.emplace_back(factsJson(stage, step, translate));
        if (!stage.steps[step].makeListing)
            continue;
        const int base = baseOf(stage, step);
        if (base != previousStep)
            previous = base < 0 ? Listing() : stage.listing(base);
        Listing listing = stage.listing(step);
        const Diff diff = diffListings(previous, listing);
        json["code"] = {{"base", base},
                        {"rows", rowsJson(previous, listing, diff, lines)},
                        {"blocks", blocksJson(listing, base < 0 ? std::vector<Id>() : diff.changedBlocks)},
                        {"layout", listing.blocks.empty() ? -1 : layouts.add(listing, stop)}};
        previous = std::move(listing);
        previousStep = step;
    }
    return {{"steps", std::move(steps)}, {"assemblies", assembliesJson(stage, translate)}};
}

} // namespace passlens::page
