#include "compiler/ir/validator.h"

#include "compiler/ir/check_types.h"
#include "compiler/ir/dominance.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

namespace passlens {
namespace {

/// Each stage relies on what the stage before it has shown, so the first that finds errors is the last to run.
class Validator
{
public:
    explicit Validator(const Shader &shader) : m_shader(shader), m_facts(shader.idLimits().instructions) {}

    std::vector<ValidationError> run()
    {
        const auto isEntryPoint = [](const Function *function) { return function->signature().isEntryPoint; };
        if (std::ranges::count_if(m_shader.functions(), isEntryPoint) != 1)
            fail(nullptr, TR_NOOP("Validator", "a shader needs exactly one entry point"));
        for (const Function *function : m_shader.functions())
            checkList(*function, function->body());
        if (m_errors.empty())
            checkUseLists();
        for (const Function *function : m_shader.functions()) {
            if (m_errors.empty())
                checkFunction(*function);
        }
        return std::move(m_errors);
    }

private:
    struct Facts
    {
        const Function *function = nullptr; ///< Null if the instruction is not in the tree.
        uint32_t position = 0;
        uint32_t readers = 0;
    };

    void fail(const Instruction *instruction, Message message)
    {
        m_errors.push_back(
            {instruction ? instruction->id() : 0, instruction ? instruction->origin() : Origin(), std::move(message)});
    }

    void failUse(const Instruction *at, const Value *value, const Instruction *user, Message message)
    {
        fail(at, std::move(message));
        m_errors.back().value = value ? value->id() : 0;
        m_errors.back().user = user ? user->id() : 0;
    }

    void enter(const Function &function, const Instruction *instruction)
    {
        m_facts[instruction->id()] = {&function, uint32_t(m_instructions.size())};
        m_instructions.push_back(instruction);
    }

    void checkList(const Function &function, const CfList &list)
    {
        const CfNode *previous = nullptr;
        for (const CfNode *node : list.nodes()) {
            const bool needsBlock = !previous || !previous->asBlock();
            if (node->list() != &list || node->previous() != previous || needsBlock != bool(node->asBlock()))
                return fail(nullptr, {TR_NOOP("Validator", "in '{0}', blocks do not alternate with ifs and loops"),
                                      function.name()});
            if (const If *branch = node->asIf()) {
                enter(function, branch->test());
                checkList(function, branch->thenList());
                checkList(function, branch->elseList());
            } else if (const Loop *loop = node->asLoop()) {
                checkList(function, loop->body());
            } else {
                checkBlock(function, *node->asBlock());
            }
            previous = node;
        }
        if (!previous || !previous->asBlock())
            fail(nullptr, {TR_NOOP("Validator", "in '{0}', a list does not end with a block"), function.name()});
    }

    void checkBlock(const Function &function, const Block &block)
    {
        const Instruction *previous = nullptr;
        for (const Instruction *instruction : block.instructions()) {
            enter(function, instruction);
            if (instruction->parent() != &block || instruction->previous() != previous)
                fail(instruction, TR_NOOP("Validator", "it is not properly linked into its block"));
            if (instruction->isPhi() && previous && !previous->isPhi())
                fail(instruction, TR_NOOP("Validator", "a phi must come before the other instructions of its block"));
            if (instruction->is(Category::Jump) && (instruction->next() || block.next()))
                fail(instruction, TR_NOOP("Validator", "nothing may follow a jump in its list"));
            if (instruction->is(Category::Jump) && instruction->opcode() != Opcode::Return && !block.enclosingLoop())
                fail(instruction, TR_NOOP("Validator", "this jump is outside any loop"));
            previous = instruction;
        }
    }

    void checkUseLists()
    {
        for (const Instruction *user : m_instructions) {
            for (const Use &source : user->sources()) {
                if (!source.value || m_facts[source.value->id()].function != m_facts[user->id()].function)
                    failUse(user, source.value, user,
                            {TR_NOOP("Validator", "source {0} is not a live value of this function"),
                             &source - user->sources().data()});
                else
                    ++m_facts[source.value->id()].readers;
            }
        }
        for (const Value *value : m_instructions)
            checkUseList(value);
    }

    void checkUseList(const Value *value)
    {
        uint32_t listed = 0;
        const Use *previous = nullptr;
        for (const Use *use : value->uses()) {
            const std::span<Use> sources = use->user->sources();
            const bool isSource = std::ranges::any_of(sources, [&](const Use &source) { return &source == use; });
            if (!isSource || use->value != value || use->previous != previous || !m_facts[use->user->id()].function) {
                failUse(value, value, use->user,
                        {TR_NOOP("Validator", "its use list holds a source of %{0} that does not read it"),
                         use->user->id()});
                m_errors.back().isStaleEntry = true;
                return;
            }
            previous = use;
            ++listed;
        }
        if (listed != m_facts[value->id()].readers)
            failUse(value, value, unlistedUser(value),
                    {TR_NOOP("Validator", "its use list holds {1} of the {0} sources that read it"),
                     m_facts[value->id()].readers, listed});
    }

    const Instruction *unlistedUser(const Value *value) const
    {
        std::unordered_set<const Use *> listed;
        for (const Use *use : value->uses())
            listed.insert(use);
        for (const Instruction *user : m_instructions) {
            for (const Use &source : user->sources()) {
                if (source.value == value && !listed.contains(&source))
                    return user;
            }
        }
        return nullptr;
    }

    void checkFunction(const Function &function)
    {
        const BlockIndex graph(function);
        const Dominance dominance(graph);
        if (function.hasAnalysis(BlockIndexAnalysis) && function.analysis<BlockIndex>() != graph)
            fail(nullptr, {TR_NOOP("Validator", "the cached block indices of '{0}' are stale"), function.name()});
        if (function.hasAnalysis(DominanceAnalysis) && function.analysis<Dominance>() != dominance)
            fail(nullptr, {TR_NOOP("Validator", "the cached dominance of '{0}' is stale"), function.name()});

        for (const Instruction *instruction : m_instructions) {
            if (m_facts[instruction->id()].function != &function)
                continue;
            if (std::optional<Message> problem = checkTypes(m_shader, function, *instruction))
                fail(instruction, *problem);
            else if (!instruction->isPhi() || checkPhi(instruction, graph.predecessors(instruction->block())))
                checkDominance(instruction, dominance);
        }
    }

    bool checkPhi(const Instruction *phi, std::span<Block *const> predecessors)
    {
        const size_t errors = m_errors.size();
        for (const Block *predecessor : predecessors) {
            if (!phi->phiSource(predecessor))
                fail(phi, {TR_NOOP("Validator", "the phi has no source for its predecessor b{0}"), predecessor->id()});
        }
        if (errors == m_errors.size() && phi->sourceCount() != predecessors.size())
            fail(phi, {TR_NOOP("Validator", "the phi has {0} sources for {1} predecessors"), phi->sourceCount(),
                       predecessors.size()});
        return errors == m_errors.size();
    }

    void checkDominance(const Instruction *user, const Dominance &dominance)
    {
        for (const Use &source : user->sources()) {
            const Block *block = blockOfUse(m_shader, source);
            const bool comesFirst = m_facts[source.value->id()].position < m_facts[user->id()].position;
            if (block == source.value->block() ? !comesFirst && !user->isPhi()
                                               : !dominance.dominates(source.value->block(), block))
                failUse(
                    user, source.value, user,
                    {TR_NOOP("Validator", "the definition of %{0} does not dominate this use"), source.value->id()});
        }
    }

    const Shader &m_shader;
    std::vector<Facts> m_facts;
    std::vector<const Instruction *> m_instructions;
    std::vector<ValidationError> m_errors;
};

} // namespace

std::vector<ValidationError> validate(const Shader &shader)
{
    return Validator(shader).run();
}

Message describe(const ValidationError &error)
{
    return error.instruction ? Message(TR_NOOP("Validator", "%{0}: {1}"), error.instruction, error.message)
                             : error.message;
}

std::string toString(const ValidationError &error)
{
    return describe(error).english();
}

} // namespace passlens
