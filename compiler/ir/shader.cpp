#include "compiler/ir/shader.h"

#include "compiler/ir/unique_names.h"
#include "compiler/support/allowance.h"

#include <algorithm>
#include <deque>
#include <memory_resource>
#include <utility>

namespace passlens {
namespace {

Id takeId(Id &limit, Id wanted)
{
    const Id id = wanted ? wanted : limit;
    limit = std::max(limit, id + 1);
    return id;
}

template <typename T>
void setEntry(std::vector<T *> &table, Id id, T *item)
{
    if (id == table.size()) {
        table.push_back(item);
        return;
    }
    if (id > table.size())
        table.resize(id + 1);
    table[id] = item;
}

} // namespace

struct Shader::Storage
{
    std::pmr::monotonic_buffer_resource arena{size_t(32) << 10};
    std::deque<Variable> variables;
    std::deque<Function> functions;
    UniqueNames variableNames;
    UniqueNames functionNames;
};

Shader::Shader(Stage stage, std::shared_ptr<TypeTable> types)
    : m_storage(std::make_unique<Storage>()), m_types(std::move(types))
{
    editInfo().stage = stage;
}

Shader::~Shader() = default;

template <typename T, typename... Arguments>
T *Shader::allocate(Arguments &&...arguments)
{
    static_assert(std::is_trivially_destructible_v<T>);
    return new (m_storage->arena.allocate(sizeof(T), alignof(T))) T(std::forward<Arguments>(arguments)...);
}

ShaderInfo &Shader::editInfo()
{
    m_changes.info = true;
    return m_info;
}

void Shader::reserveIds(const IdLimits &limits)
{
    for (Id IdLimits::*kind :
         {&IdLimits::instructions, &IdLimits::blocks, &IdLimits::loops, &IdLimits::functions, &IdLimits::variables})
        m_limits.*kind = std::max(m_limits.*kind, limits.*kind);
}

Instruction *Shader::instruction(Id id) const
{
    Instruction *found = id < m_instructions.size() ? m_instructions[id] : nullptr;
    return found && !found->isRemoved() ? found : nullptr;
}

Block *Shader::block(Id id) const
{
    return id < m_blocks.size() ? m_blocks[id] : nullptr;
}

std::vector<const Variable *> Shader::variables(Modes modes) const
{
    std::vector<const Variable *> found;
    for (const Variable *variable : m_variables) {
        if (variable && modes & modesOf(variable->mode))
            found.push_back(variable);
    }
    return found;
}

const Variable *Shader::addVariable(Variable variable)
{
    variable.name = m_storage->variableNames.take(variable.name);
    variable.id = takeId(m_limits.variables, variable.id);
    Variable *added = &m_storage->variables.emplace_back(std::move(variable));
    setEntry(m_variables, added->id, added);
    m_changes.variables.push_back(added->id);
    return added;
}

Variable &Shader::editVariable(const Variable *variable)
{
    m_changes.variables.push_back(variable->id);
    return *m_variables[variable->id];
}

void Shader::removeVariable(const Variable *variable)
{
    m_changes.variables.push_back(variable->id);
    m_variables[variable->id] = nullptr;
}

Function *Shader::function(Id id) const
{
    const auto found = std::ranges::find(m_functions, id, &Function::id);
    return found == m_functions.end() ? nullptr : *found;
}

Function *Shader::entryPoint() const
{
    const auto found = std::ranges::find_if(m_functions, [](Function *f) { return f->signature().isEntryPoint; });
    return found == m_functions.end() ? nullptr : *found;
}

Function *Shader::addFunction(Signature signature, Id id)
{
    signature.name = m_storage->functionNames.take(signature.name);
    UniqueNames parameterNames;
    for (Parameter &parameter : signature.parameters)
        parameter.name = parameterNames.take(parameter.name);
    Function *added = &m_storage->functions.emplace_back(*this, takeId(m_limits.functions, id), std::move(signature));
    added->m_function = added;
    m_functions.push_back(added);
    noteChange(added);
    if (id == 0)
        link(createBlock(), added->body());
    return added;
}

void Shader::removeFunction(Function *function)
{
    for (const Variable *variable : m_variables) {
        if (variable && variable->function == function->id())
            removeVariable(variable);
    }
    eraseList(function->body());
    std::erase(m_functions, function);
}

Use *Shader::allocateSources(Instruction *user, unsigned count)
{
    if (count == 0)
        return nullptr;
    auto *sources = static_cast<Use *>(m_storage->arena.allocate(count * sizeof(Use), alignof(Use)));
    std::uninitialized_fill_n(sources, count, Use{.user = user});
    return sources;
}

Instruction *Shader::create(const InstructionData &data, unsigned sourceCount, Id id)
{
    auto *instruction = allocate<Instruction>();
    instruction->m_id = takeId(m_limits.instructions, id);
    instruction->m_data = data;
    instruction->m_sources = allocateSources(instruction, sourceCount);
    instruction->m_sourceCount = sourceCount;
    setEntry(m_instructions, instruction->m_id, instruction);
    noteChange(instruction);
    return instruction;
}

void Shader::insert(Instruction *instruction, Cursor cursor)
{
    if (cursor.next == instruction)
        return;
    if (instruction->m_parent)
        unlinkInstruction(instruction);
    else
        ++m_instructionCount;
    // A split may have carried the cursor's instruction to another block.
    Block *block = cursor.next ? static_cast<Block *>(cursor.next->m_parent) : cursor.block;
    Instruction *previous = cursor.next ? cursor.next->m_previous : block->m_last;
    instruction->m_parent = block;
    instruction->m_previous = previous;
    instruction->m_next = cursor.next;
    (previous ? previous->m_next : block->m_first) = instruction;
    (cursor.next ? cursor.next->m_previous : block->m_last) = instruction;
    if (instruction->isPhi() && previous == block->m_lastPhi)
        block->m_lastPhi = instruction;
    m_changes.placements.push_back({instruction->id(), block->id(), previous ? previous->id() : 0});
}

void Shader::unlinkInstruction(Instruction *instruction)
{
    if (Block *block = instruction->m_parent->asBlock()) {
        if (instruction == block->m_lastPhi)
            block->m_lastPhi = instruction->m_previous;
        (instruction->m_previous ? instruction->m_previous->m_next : block->m_first) = instruction->m_next;
        (instruction->m_next ? instruction->m_next->m_previous : block->m_last) = instruction->m_previous;
    }
    instruction->m_parent = nullptr;
}

void Shader::remove(Instruction *instruction)
{
    for (Use &source : instruction->sources())
        unlinkUse(source);
    unlinkInstruction(instruction);
    --m_instructionCount;
    m_changes.placements.push_back({.instruction = instruction->id()});
}

void Shader::linkUse(Use &use, Value *value)
{
    use.value = value;
    use.previous = nullptr;
    use.next = value->m_firstUse;
    if (use.next)
        use.next->previous = &use;
    value->m_firstUse = &use;
}

void Shader::unlinkUse(Use &use)
{
    if (!use.value)
        return;
    (use.previous ? use.previous->next : use.value->m_firstUse) = use.next;
    if (use.next)
        use.next->previous = use.previous;
}

void Shader::setSource(Use &use, Value *value)
{
    unlinkUse(use);
    linkUse(use, value);
    noteChange(use.user);
}

void Shader::setAluSource(Use &use, Src source)
{
    setSource(use, source.value);
    // Unread places stay as in the identity, so that equal sources have equal swizzles.
    use.swizzle = identitySwizzle;
    for (unsigned i = 0; i < use.user->aluSourceComponents(); ++i)
        use.swizzle[i] = source.swizzle[source.components == 1 ? 0 : i];
}

void Shader::setTag(Use &use, uint32_t tag)
{
    use.tag = tag;
    noteChange(use.user);
}

void Shader::addSource(Instruction *instruction, Value *value, uint32_t tag)
{
    const unsigned count = instruction->m_sourceCount;
    Use *sources = allocateSources(instruction, count + 1);
    for (unsigned i = 0; i < count; ++i) {
        Use &old = instruction->use(i);
        unlinkUse(old);
        linkUse(sources[i], old.value);
        sources[i].tag = old.tag;
    }
    linkUse(sources[count], value);
    setTag(sources[count], tag);
    instruction->m_sources = sources;
    instruction->m_sourceCount = count + 1;
}

void Shader::removeSource(Instruction *instruction, unsigned index)
{
    for (unsigned i = index + 1; i < instruction->m_sourceCount; ++i) {
        setSource(instruction->use(i - 1), instruction->source(i));
        instruction->use(i - 1).tag = instruction->use(i).tag;
    }
    unlinkUse(instruction->use(--instruction->m_sourceCount));
    noteChange(instruction);
}

InstructionData &Shader::edit(Instruction *instruction)
{
    noteChange(instruction);
    return instruction->m_data;
}

void Shader::replaceUses(Value *old, Value *replacement)
{
    for (Use *use : old->uses()) {
        if (use->user != replacement)
            setSource(*use, replacement);
    }
    m_changes.derivations.push_back({old->id(), replacement->id(), m_reason, Derivation::Kind::Replaced});
}

void Shader::replace(Value *old, Value *replacement)
{
    // A phi may take over a value that it reads around a loop, and then reads itself.
    if (replacement->isPhi()) {
        for (Use &source : replacement->sources()) {
            if (source.value == old)
                setSource(source, replacement);
        }
    }
    replaceUses(old, replacement);
    remove(old);
}

void Shader::recordMade(const Instruction *from, const Instruction *to)
{
    m_changes.derivations.push_back({from->id(), to->id(), m_reason, Derivation::Kind::Made});
}

void Shader::setReason(std::string_view reason)
{
    std::vector<std::string> &reasons = m_changes.reasons;
    const size_t index = size_t(std::ranges::find(reasons, reason) - reasons.begin());
    if (!reason.empty() && index == reasons.size())
        reasons.emplace_back(reason);
    m_reason = reason.empty() ? 0 : uint16_t(index + 1);
}

void Shader::clearChanges()
{
    for (Instruction *instruction : m_changes.instructions)
        instruction->m_changed = false;
    for (Function *function : m_changes.functions)
        function->m_changed = false;
    // The vectors keep their memory for the next pass.
    m_changes.placements.clear();
    m_changes.derivations.clear();
    m_changes.reasons.clear();
    m_changes.instructions.clear();
    m_changes.functions.clear();
    m_changes.variables.clear();
    m_changes.info = false;
    m_reason = 0;
}

Block *Shader::createBlock(Id id)
{
    auto *block = allocate<Block>(takeId(m_limits.blocks, id));
    setEntry(m_blocks, block->id(), block);
    return block;
}

If *Shader::createIf(Instruction *test)
{
    auto *branch = allocate<If>(test);
    test->m_parent = branch;
    ++m_instructionCount;
    return branch;
}

Loop *Shader::createLoop(Origin origin, Id id)
{
    return allocate<Loop>(takeId(m_limits.loops, id), origin);
}

void Shader::link(CfNode *node, CfList &list, CfNode *previous)
{
    if (node->m_list)
        unlinkNode(node);
    node->m_function = list.owner()->function();
    node->m_list = &list;
    node->m_previous = previous ? previous : list.m_last;
    node->m_next = previous ? previous->m_next : nullptr;
    (node->m_previous ? node->m_previous->m_next : list.m_first) = node;
    (node->m_next ? node->m_next->m_previous : list.m_last) = node;
    noteChange(node->function());
}

void Shader::unlinkNode(CfNode *node)
{
    noteChange(node->function());
    (node->m_previous ? node->m_previous->m_next : node->m_list->m_first) = node->m_next;
    (node->m_next ? node->m_next->m_previous : node->m_list->m_last) = node->m_previous;
    node->m_list = nullptr;
}

void Shader::erase(CfNode *node)
{
    if (const Block *block = node->asBlock()) {
        for (Instruction *instruction : block->instructions())
            remove(instruction);
        m_blocks[block->id()] = nullptr;
    } else if (const If *branch = node->asIf()) {
        remove(branch->test());
        eraseList(branch->thenList());
        eraseList(branch->elseList());
    } else {
        eraseList(node->asLoop()->body());
    }
    unlinkNode(node);
}

void Shader::eraseList(CfList &list)
{
    for (CfNode *node : list.nodes())
        erase(node);
}

void Shader::noteChange(Instruction *instruction)
{
    checkAllowance();
    if (!std::exchange(instruction->m_changed, true))
        m_changes.instructions.push_back(instruction);
}

void Shader::noteChange(Function *function)
{
    if (!std::exchange(function->m_changed, true))
        m_changes.functions.push_back(function);
}

} // namespace passlens
