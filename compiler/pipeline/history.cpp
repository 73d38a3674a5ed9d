#include "compiler/pipeline/history.h"

#include "compiler/ir/printer.h"

#include <algorithm>
#include <map>
#include <utility>

namespace passlens {
namespace {

struct SourceRecord
{
    Id value;
    Swizzle swizzle;
    uint32_t tag;
};

struct InstructionRecord
{
    Id id;
    uint32_t firstSource;
    uint32_t sourceCount;
    InstructionData data;
};

/// A node of a function's tree, in the order of the text. An item with id 0 ends a list.
struct OutlineItem
{
    CfNode::Kind kind = CfNode::Kind::Block;
    Id id = 0;
    Origin origin{};
};

struct FunctionRecord
{
    Id id;
    Signature signature;
    std::vector<OutlineItem> outline{}; ///< Empty if the function was removed.
};

struct VariableRecord
{
    Id id;
    std::optional<Variable> variable;
};

void addToOutline(const CfList &list, std::vector<OutlineItem> &outline)
{
    for (const CfNode *node : list.nodes()) {
        outline.push_back({node->kind(), node->id(), node->asLoop() ? node->asLoop()->origin() : Origin()});
        if (const If *branch = node->asIf()) {
            addToOutline(branch->thenList(), outline);
            addToOutline(branch->elseList(), outline);
        } else if (const Loop *loop = node->asLoop()) {
            addToOutline(loop->body(), outline);
        }
    }
    outline.emplace_back();
}

/// The order of the instructions in each block, as a replay of placements leaves it.
class BlockOrder
{
public:
    explicit BlockOrder(const IdLimits &limits) : m_links(limits.instructions), m_firsts(limits.blocks) {}

    void apply(const Placement &placement)
    {
        Link &link = m_links[placement.instruction];
        if (link.block) {
            nextAfter(link.previous, link.block) = link.next;
            m_links[link.next].previous = link.previous;
        }
        link = {placement.block, placement.after};
        if (placement.block) {
            link.next = std::exchange(nextAfter(placement.after, placement.block), placement.instruction);
            m_links[link.next].previous = placement.instruction;
        }
    }

    Id first(Id block) const { return m_firsts[block]; }
    Id next(Id instruction) const { return m_links[instruction].next; }

private:
    struct Link
    {
        Id block = 0;
        Id previous = 0;
        Id next = 0;
    };

    Id &nextAfter(Id instruction, Id block) { return instruction ? m_links[instruction].next : m_firsts[block]; }

    std::vector<Link> m_links; ///< Entry 0 takes the writes that go past a block's end.
    std::vector<Id> m_firsts;
};

} // namespace

struct History::Version
{
    int step = 0;
    ShaderInfo info;
    IdLimits limits;
    std::vector<InstructionRecord> instructions;
    std::vector<SourceRecord> sources;
    std::vector<Placement> placements;
    std::vector<FunctionRecord> functions;
    std::vector<VariableRecord> variables;
    std::vector<Derivation> derivations;
    std::vector<std::string> reasons;
};

/// Finds the latest record of everything in some versions, and builds the shader that they describe.
class History::Restorer
{
public:
    Restorer(std::span<const Version> versions, Shader &shader)
        : m_shader(shader), m_order(versions.back().limits), m_instructions(versions.back().limits.instructions),
          m_variables(versions.back().limits.variables)
    {
        shader.editInfo() = versions.back().info;
        shader.reserveIds(versions.back().limits);
        for (const Version &version : versions) {
            for (const InstructionRecord &record : version.instructions)
                m_instructions[record.id] = {&record, version.sources.data() + record.firstSource};
            for (const Placement &placement : version.placements)
                m_order.apply(placement);
            for (const FunctionRecord &record : version.functions)
                m_functions[record.id] = &record;
            for (const VariableRecord &record : version.variables)
                m_variables[record.id] = record.variable ? &*record.variable : nullptr;
        }
    }

    void restore()
    {
        for (const Variable *variable : m_variables) {
            if (variable)
                m_shader.addVariable(*variable);
        }
        for (const auto &[id, record] : m_functions) {
            const OutlineItem *item = record->outline.data();
            if (!record->outline.empty())
                restoreList(item, m_shader.addFunction(record->signature, id)->body());
        }
        for (const Instruction *instruction : m_restored)
            restoreSources(instruction);
        m_shader.clearChanges();
    }

private:
    struct Latest
    {
        const InstructionRecord *record = nullptr;
        const SourceRecord *sources = nullptr;
    };

    Instruction *restoreInstruction(Id id)
    {
        const InstructionRecord &record = *m_instructions[id].record;
        return m_restored.emplace_back(m_shader.create(record.data, record.sourceCount, id));
    }

    void restoreList(const OutlineItem *&next, CfList &list)
    {
        for (const OutlineItem *item = next++; item->id != 0; item = next++) {
            if (item->kind == CfNode::Kind::If) {
                If *branch = m_shader.createIf(restoreInstruction(item->id));
                m_shader.link(branch, list);
                restoreList(next, branch->thenList());
                restoreList(next, branch->elseList());
            } else if (item->kind == CfNode::Kind::Loop) {
                Loop *loop = m_shader.createLoop(item->origin, item->id);
                m_shader.link(loop, list);
                restoreList(next, loop->body());
            } else {
                Block *block = m_shader.createBlock(item->id);
                m_shader.link(block, list);
                for (Id id = m_order.first(item->id); id != 0; id = m_order.next(id))
                    m_shader.insert(restoreInstruction(id), Cursor::atEnd(block));
            }
        }
    }

    void restoreSources(const Instruction *instruction)
    {
        for (Use &use : instruction->sources()) {
            const SourceRecord &record = m_instructions[instruction->id()].sources[use.index()];
            Value *value = m_shader.instruction(record.value);
            // A faulty pass may have left a use of a removed value. The step must still show it.
            if (!value)
                value = m_shader.create({Opcode::Undef, 32, 1}, 0, record.value);
            m_shader.setSource(use, value);
            use.swizzle = record.swizzle;
            use.tag = record.tag;
        }
    }

    Shader &m_shader;
    BlockOrder m_order;
    std::vector<Latest> m_instructions;
    std::vector<const Variable *> m_variables;
    std::map<Id, const FunctionRecord *> m_functions;
    std::vector<Instruction *> m_restored;
};

History::History() = default;

History::~History() = default;

void History::commit(Shader &shader, int step)
{
    const Changes &changes = shader.changes();
    m_types = shader.sharedTypes();
    Version &version = m_versions.emplace_back();
    version.step = step;
    version.info = shader.info();
    version.limits = shader.idLimits();
    version.placements = changes.placements;
    version.derivations = changes.derivations;
    version.reasons = changes.reasons;

    size_t sourceCount = 0;
    for (const Instruction *instruction : changes.instructions)
        sourceCount += instruction->sourceCount();
    version.instructions.reserve(changes.instructions.size());
    version.sources.reserve(sourceCount);
    for (const Instruction *instruction : changes.instructions) {
        if (instruction->isRemoved())
            continue;
        version.instructions.push_back(
            {instruction->id(), uint32_t(version.sources.size()), instruction->sourceCount(), instruction->data()});
        for (const Use &source : instruction->sources())
            version.sources.push_back({source.value ? source.value->id() : 0, source.swizzle, source.tag});
    }
    for (const Function *function : changes.functions) {
        version.functions.push_back({function->id(), function->signature()});
        if (shader.function(function->id()))
            addToOutline(function->body(), version.functions.back().outline);
    }
    for (const Id id : changes.variables) {
        const Variable *variable = shader.variable(id);
        version.variables.push_back({id, variable ? std::optional(*variable) : std::nullopt});
    }
    shader.clearChanges();
}

std::unique_ptr<Shader> History::shaderAt(int step) const
{
    const std::span versions(m_versions.begin(), std::ranges::upper_bound(m_versions, step, {}, &Version::step));
    if (versions.empty())
        return nullptr;
    auto shader = std::make_unique<Shader>(versions.back().info.stage, m_types);
    Restorer(versions, *shader).restore();
    return shader;
}

Listing History::listingAt(int step) const
{
    Listing listing = listShader(*shaderAt(step));
    const auto version = std::ranges::find(m_versions, step, &Version::step);
    if (version == m_versions.end())
        return listing;

    // One rewrite gets one note: on the last instruction that it made or, if it made none, on the one that it removed.
    const Derivation *previous = nullptr;
    for (const Derivation &derivation : version->derivations) {
        const bool sameRewrite = previous && previous->from == derivation.from && previous->reason == derivation.reason;
        const bool made = derivation.kind == Derivation::Kind::Made;
        previous = &derivation;
        if (derivation.reason == 0 || (sameRewrite && !made))
            continue;
        if (sameRewrite)
            listing.notes.pop_back();
        listing.notes.push_back({{Ref::Kind::Instruction, made ? derivation.to : derivation.from},
                                 version->reasons[derivation.reason - 1]});
    }
    return listing;
}

std::vector<bool> History::follow(const std::vector<Id> &instructions, int fromStep, int toStep) const
{
    std::vector<bool> related(m_versions.back().limits.instructions);
    for (const Id instruction : instructions)
        related[instruction] = instruction != 0;
    for (const Version &version : m_versions) {
        if (version.step <= fromStep || version.step > toStep)
            continue;
        for (const Derivation &derivation : version.derivations) {
            if (related[derivation.from])
                related[derivation.to] = true;
        }
    }
    // Going back, a value does not descend from those whose uses it took over.
    for (auto version = m_versions.rbegin(); version != m_versions.rend(); ++version) {
        if (version->step <= toStep || version->step > fromStep)
            continue;
        for (auto derivation = version->derivations.rbegin(); derivation != version->derivations.rend(); ++derivation) {
            if (derivation->kind == Derivation::Kind::Made && related[derivation->to])
                related[derivation->from] = true;
        }
    }
    return related;
}

std::vector<Id> History::usersAt(int step, const std::vector<Id> &values) const
{
    std::vector<bool> isWanted(m_versions.back().limits.instructions);
    for (const Id value : values)
        isWanted[value] = value != 0;
    std::vector<bool> hasLaterRecord(isWanted.size());
    std::vector<Id> users;
    for (auto version = m_versions.rbegin(); version != m_versions.rend(); ++version) {
        if (version->step > step)
            continue;
        for (const InstructionRecord &record : version->instructions) {
            const std::span sources(version->sources.data() + record.firstSource, record.sourceCount);
            if (!hasLaterRecord[record.id] &&
                std::ranges::any_of(sources, [&](const SourceRecord &source) { return isWanted[source.value]; }))
                users.push_back(record.id);
            hasLaterRecord[record.id] = true;
        }
    }
    return users;
}

std::vector<History::Descent> History::descentsAt(int step) const
{
    std::vector<Descent> descents;
    const auto version = std::ranges::find(m_versions, step, &Version::step);
    if (version == m_versions.end())
        return descents;
    for (const Derivation &derivation : version->derivations) {
        descents.push_back({derivation.from, derivation.to, derivation.kind == Derivation::Kind::Replaced,
                            derivation.reason == 0 ? std::string_view() : version->reasons[derivation.reason - 1]});
    }
    return descents;
}

size_t History::recordCount() const
{
    size_t count = 0;
    for (const Version &version : m_versions)
        count += version.instructions.size();
    return count;
}

} // namespace passlens
