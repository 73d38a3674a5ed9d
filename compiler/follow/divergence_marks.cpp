#include "compiler/follow/divergence_marks.h"

#include "compiler/follow/block_graph.h"
#include "compiler/listing/machine_details.h"
#include "compiler/listing/register_uses.h"
#include "compiler/pipeline/compilation.h"
#include "compiler/pipeline/history.h"

#include <algorithm>
#include <set>

namespace passlens {
namespace {

using Basis = DivergenceMarks::Basis;

/// The line that chooses among the block's successors, or -1 if there is no choice.
int branchLineOf(const ControlGraph &graph, int block)
{
    return graph.successorsOf(block).size() > 1 ? graph.linesOf(block).second - 1 : -1;
}

/// Whether a divergent branch in the loop decides, directly or through others, if its header runs again.
bool isLeftApart(const NaturalLoop &loop, const BlockGraph &control, const std::vector<bool> &branchesApart)
{
    std::vector<int> pending{loop.header};
    for (const auto &[from, to] : loop.exits)
        pending.push_back(from);
    std::set<int> seen;
    const bool hasDivergentExit =
        std::ranges::any_of(loop.exits, [&](BlockEdge exit) { return branchesApart[exit.first]; });
    while (!hasDivergentExit && !pending.empty()) {
        const int block = pending.back();
        pending.pop_back();
        for (const int controller : control.controllersOf(block)) {
            if (!loop.contains(controller) || !seen.insert(controller).second)
                continue;
            if (branchesApart[controller])
                return true;
            pending.push_back(controller);
        }
    }
    return hasDivergentExit;
}

/// A block is under divergent control if a divergent branch decides whether it runs, directly or through others.
std::vector<int> findPartings(const BlockGraph &control, const ControlGraph &graph, const std::vector<bool> &apart)
{
    Adjacency controlled(graph.size());
    std::vector<int> partedAt(graph.size(), -1);
    std::vector<int> found;
    for (const int block : graph.dominators().order()) {
        for (const int controller : control.controllersOf(block)) {
            controlled[controller].push_back(block);
            if (apart[controller] && std::exchange(partedAt[block], controller) < 0)
                found.push_back(block);
        }
    }
    for (size_t i = 0; i < found.size(); ++i) {
        for (const int block : controlled[found[i]]) {
            if (partedAt[block] < 0) {
                partedAt[block] = partedAt[found[i]];
                found.push_back(block);
            }
        }
    }
    return partedAt;
}

/// Works out from the verdicts of the lines what the marks still lack.
DivergenceMarks withControl(DivergenceMarks marks, const Listing &listing, const ControlGraph &graph)
{
    for (int block = 0; block < graph.size(); ++block) {
        const int line = branchLineOf(graph, block);
        marks.branchesApart.push_back(line >= 0 && marks.lines[line].isDivergent);
    }
    const BlockGraph control(listing);
    if (marks.partedAt.empty())
        marks.partedAt = findPartings(control, graph, marks.branchesApart);
    for (const NaturalLoop &loop : graph.loops())
        marks.leftApart.push_back(isLeftApart(loop, control, marks.branchesApart));
    return marks;
}

bool hasVerdict(const Instruction *instruction)
{
    return instruction && instruction->opcode() != Opcode::DeclReg &&
           (instruction->hasValue() || instruction->opcode() == Opcode::If);
}

DivergenceMarks markIr(const Shader &shader, const Listing &listing)
{
    const Divergence divergence = findDivergence(shader);
    std::vector<int> lineOf(divergence.causes.size(), -1);
    for (int line = 0; line < int(listing.lines.size()); ++line) {
        if (listing.lines[line].ir != 0)
            lineOf[listing.lines[line].ir] = line;
    }
    DivergenceMarks marks{Basis::Analysis};
    for (const Line &line : listing.lines) {
        const DivergenceCause cause = divergence.causes[line.ir];
        marks.lines.push_back(
            {hasVerdict(shader.instruction(line.ir)), bool(cause), cause.kind, lineOf[cause.culprit]});
    }
    for (const ListingBlock &block : listing.blocks) {
        const int line = lineOf[divergence.partedBy[block.id]];
        marks.partedAt.push_back(line < 0 ? -1 : listing.lines[line].block);
    }
    return marks;
}

/// The instructions of the IR that decide a branch: its if, or else those whose code sets its flag.
std::vector<Id> decidersOf(const Shader &shader, const Listing &listing, int line)
{
    const Instruction *origin = shader.instruction(listing.lines[line].ir);
    const RegisterUsage *usage = registerUsageOf(listing);
    if (!usage || (origin && origin->opcode() == Opcode::If))
        return {listing.lines[line].ir};
    std::vector<Id> deciders;
    for (const RegisterAccess &read : usage->accessesOf(line)) {
        for (const int write : read.defines() ? std::vector<int>() : findReachingWrites(*usage, usage->indexOf(read)))
            deciders.push_back(listing.lines[usage->accesses[write].line].ir);
    }
    return deciders;
}

DivergenceMarks markBackEnd(const Shader &shader, const Listing &listing, const ControlGraph &graph)
{
    const Divergence divergence = findDivergence(shader);
    const auto mayDiffer = [&](Id id) { return !hasVerdict(shader.instruction(id)) || bool(divergence.causes[id]); };
    DivergenceMarks marks{Basis::LastIr, std::vector<DivergenceMarks::Verdict>(listing.lines.size())};
    for (int block = 0; block < graph.size(); ++block) {
        if (const int line = branchLineOf(graph, block); line >= 0) {
            const std::vector<Id> deciders = decidersOf(shader, listing, line);
            marks.lines[line] = {true, deciders.empty() || std::ranges::any_of(deciders, mayDiffer)};
        }
    }
    return marks;
}

} // namespace

DivergenceMarks readDivergence(const Listing &listing, const ControlGraph &graph)
{
    DivergenceMarks marks{Basis::Mesa};
    std::set<uint64_t> uniform;
    for (const Line &line : listing.lines) {
        DivergenceMarks::Verdict &verdict = marks.lines.emplace_back();
        for (const Token &token : listing.tokensOf(line)) {
            const std::string_view text = listing.textOf(line, token);
            if (token.kind == TokenKind::Comment && (text == "div" || text == "con"))
                verdict = {true, text == "div"};
            else if (token.role == TokenRole::Definition && verdict.isKnown && !verdict.isDivergent)
                uniform.insert(token.ref.packed());
        }
    }
    if (std::ranges::none_of(marks.lines, &DivergenceMarks::Verdict::isKnown))
        return {Basis::NotPrinted};
    for (int block = 0; block < graph.size(); ++block) {
        const int line = branchLineOf(graph, block);
        if (line < 0 || marks.lines[line].isKnown)
            continue;
        const auto isUniform = [&](const Token &token) { return uniform.contains(token.ref.packed()); };
        marks.lines[line] = {true, std::ranges::none_of(listing.tokensOf(listing.lines[line]), isUniform)};
    }
    return withControl(std::move(marks), listing, graph);
}

DivergenceMarks markDivergence(const StageResult &stage, int step, const Listing &listing, const ControlGraph &graph)
{
    if (listing.language == Language::Nir)
        return readDivergence(listing, graph);
    if (listing.language < Language::Ir || isPrintedByMesa(listing.language))
        return {Basis::Language};
    const bool isIr = listing.language == Language::Ir;
    if (isIr && stage.invalidity &&
        std::none_of(stage.steps.begin() + step + 1, stage.steps.end(), std::mem_fn(&Step::changed)))
        return {Basis::InvalidIr};
    const std::unique_ptr<Shader> shader = stage.history->shaderAt(step);
    return withControl(isIr ? markIr(*shader, listing) : markBackEnd(*shader, listing, graph), listing, graph);
}

} // namespace passlens
