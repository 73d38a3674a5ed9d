#include "compiler/ir/clone.h"
#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"

#include <algorithm>
#include <map>

namespace passlens {
namespace {

/// A local in which each element only ever gets one constant. A read gives that constant or is undefined, so the stores
/// may stand anywhere before the reads.
struct Table
{
    const Variable *variable = nullptr;
    bool isConstant = true;
    std::map<uint32_t, Constant> contents;
    std::vector<Instruction *> stores;
    std::vector<Instruction *> roots; ///< Its deref_vars.
};

void addStore(const Shader &shader, Table &table, Instruction *store)
{
    const Value *value = store->source(1);
    const bool isWhole = !isComponentDeref(shader, store->source(0)) &&
                         store->attribute(Attribute::WriteMask) == lowBits(value->components());
    const std::optional<uint32_t> position = isWhole ? leafPosition(shader, store->source(0)) : std::nullopt;
    table.isConstant &= position && value->isConstant() &&
                        table.contents.emplace(*position, value->constant()).first->second == value->constant();
    table.stores.push_back(store);
}

std::vector<Table> findTables(const Shader &shader, const std::vector<const Variable *> &locals)
{
    std::vector<Table> tables(shader.idLimits().variables);
    const std::vector<bool> escapes = findOtherUses(shader, {Opcode::LoadDeref, Opcode::StoreDeref});
    for (const Variable *local : locals) {
        tables[local->id].variable = local;
        tables[local->id].isConstant = !escapes[local->id];
    }
    forEachInstruction(shader, [&](Instruction *instruction) {
        if (instruction->opcode() == Opcode::DerefVar)
            tables[instruction->attribute(Attribute::Variable)].roots.push_back(instruction);
        if (instruction->opcode() != Opcode::StoreDeref)
            return;
        if (const Variable *variable = derefVariable(shader, instruction->source(0)); variable && variable->function)
            addStore(shader, tables[variable->id], instruction);
    });
    std::erase_if(tables, [](const Table &table) { return !table.isConstant || table.stores.empty(); });
    return tables;
}

void fillAtStart(Shader &shader, const Table &table)
{
    Builder b(shader, Cursor::atStart(shader.function(table.variable->function)->entryBlock()));
    for (const Instruction *store : table.stores) {
        Cloner cloner(b);
        for (const Value *link : derefPath(store->source(0))) {
            if (link->opcode() == Opcode::DerefArray)
                cloner.clone(link->source(1));
            cloner.clone(link);
        }
        cloner.clone(store->source(1));
        cloner.clone(store);
    }
}

bool run(Shader &shader, PassContext &)
{
    const std::vector<const Variable *> locals = shader.variables(modesOf(Mode::FunctionTemp));
    if (locals.empty())
        return false;

    const std::vector<Table> tables = findTables(shader, locals);
    std::vector<const Variable *> twins;
    bool progress = false;
    for (const Table &table : tables) {
        const auto isEqual = [&](const Table &other) {
            return other.variable->type == table.variable->type &&
                   other.variable->function == table.variable->function && other.contents == table.contents;
        };
        const Table &first = *std::ranges::find_if(tables, isEqual);
        // A table that stands in for others must be filled before any of their reads.
        const bool hasTwin = std::ranges::count_if(tables, isEqual) > 1;
        const auto isInLoop = [](const Instruction *store) { return store->block()->enclosingLoop() != nullptr; };
        if (&first != &table) {
            for (Instruction *root : table.roots)
                shader.setAttribute(root, Attribute::Variable, first.variable->id);
            twins.push_back(table.variable);
        } else if (hasTwin || std::ranges::any_of(table.stores, isInLoop)) {
            fillAtStart(shader, table);
        } else {
            continue;
        }
        for (Instruction *store : table.stores)
            shader.remove(store);
        progress = true;
    }
    if (progress)
        removeLowered(shader, twins);
    return progress;
}

} // namespace

extern const Pass optConstantArrays = {
    "opt_constant_arrays", run, ControlFlowAnalyses,
    TR_NOOP("Pass",
            "Fills a local table of constants once, outside any loop, and lets equal tables share one variable.")};

} // namespace passlens
