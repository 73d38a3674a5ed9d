#include "compiler/ir/phi_builder.h"
#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"

namespace passlens {
namespace {

/// One load or store of a vector in a variable that is being promoted.
struct Access
{
    Instruction *instruction;
    uint32_t leaf; ///< Index into the leaves, or outOfBounds.
};

constexpr uint32_t outOfBounds = ~uint32_t(0);

struct Leaf
{
    const Variable *variable;
    const Type *type;
    std::vector<Block *> storingBlocks{};
};

class Promotion
{
public:
    Promotion(Shader &shader, Function *function) : m_shader(shader), m_function(function) {}

    void run(const std::vector<bool> &staysInMemory)
    {
        for (Block *block : m_function->blocks()) {
            for (Instruction *instruction : block->instructions()) {
                Value *deref = accessedDeref(instruction, modesOf(Mode::FunctionTemp));
                const Variable *variable = deref ? derefVariable(m_shader, deref) : nullptr;
                if (variable && !staysInMemory[variable->id])
                    addAccess(instruction, variable, vectorDeref(m_shader, deref));
            }
        }
        PhiBuilder phis(m_shader, m_function);
        for (const Leaf &leaf : m_leaves)
            phis.addSlot(leaf.type->bitSize(), leaf.type->length, leaf.storingBlocks, leaf.variable->name);
        for (const Access &access : m_accesses)
            replace(access, phis);
        phis.finish();
    }

private:
    void addAccess(Instruction *instruction, const Variable *variable, const Value *vector)
    {
        const std::optional<uint32_t> position = leafPosition(m_shader, vector);
        if (!position)
            return m_accesses.push_back({instruction, outOfBounds});
        const auto [entry, isNew] = m_leafAt.try_emplace(uint64_t(variable->id) << 32 | *position, m_leaves.size());
        if (isNew)
            m_leaves.push_back({variable, m_shader.typeOf(vector)});
        m_accesses.push_back({instruction, entry->second});
        std::vector<Block *> &blocks = m_leaves[entry->second].storingBlocks;
        if (!instruction->hasValue() && (blocks.empty() || blocks.back() != instruction->block()))
            blocks.push_back(instruction->block());
    }

    void replace(const Access &access, PhiBuilder &phis)
    {
        Instruction *instruction = access.instruction;
        Builder b(m_shader);
        b.startReplacing(instruction);
        const auto current = [&] { return phis.read(access.leaf, instruction->block(), instruction); };
        Value *component =
            isComponentDeref(m_shader, instruction->source(0)) ? instruction->source(0)->source(1) : nullptr;
        if (instruction->hasValue()) {
            m_shader.replace(instruction, access.leaf == outOfBounds
                                              ? b.undef(instruction->bitSize(), instruction->components())
                                          : component ? b.extractComponent(current(), component)
                                                      : current());
            return;
        }
        Value *stored = instruction->source(1);
        const uint32_t mask = instruction->attribute(Attribute::WriteMask);
        if (access.leaf != outOfBounds && mask != 0) {
            if (component)
                stored = b.insertComponent(current(), stored, component);
            else if (mask != lowBits(stored->components()))
                stored = merge(b, current(), stored, mask);
            phis.assign(access.leaf, instruction->block(), stored);
        }
        m_shader.remove(instruction);
    }

    static Value *merge(Builder &b, Src old, Src stored, uint32_t mask)
    {
        std::array<Src, maxComponents> scalars;
        for (unsigned i = 0; i < old.components; ++i)
            scalars[i] = (mask >> i & 1 ? stored : old).channel(i);
        return b.vec({scalars.data(), old.components});
    }

    Shader &m_shader;
    Function *m_function;
    std::vector<Access> m_accesses;
    std::vector<Leaf> m_leaves;
    std::unordered_map<uint64_t, uint32_t> m_leafAt;
};

bool run(Shader &shader, PassContext &)
{
    std::vector<const Variable *> promoted = shader.variables(modesOf(Mode::FunctionTemp));
    if (promoted.empty())
        return false;

    std::vector<bool> staysInMemory = findOtherUses(shader, {Opcode::LoadDeref, Opcode::StoreDeref});
    forEachInstruction(shader, [&](const Instruction *instruction) {
        Value *deref = accessedDeref(instruction, modesOf(Mode::FunctionTemp));
        if (const Variable *variable =
                deref && isIndirect(vectorDeref(shader, deref)) ? derefVariable(shader, deref) : nullptr)
            staysInMemory[variable->id] = true;
    });
    std::erase_if(promoted, [&](const Variable *variable) { return staysInMemory[variable->id]; });
    if (promoted.empty())
        return false;

    for (Function *function : shader.functions())
        Promotion(shader, function).run(staysInMemory);
    removeLowered(shader, promoted);
    return true;
}

} // namespace

extern const Pass lowerVarsToSsa = {
    "lower_vars_to_ssa", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Turns local variables into SSA values: a load becomes the value that was last stored, and a phi "
                    "stands where two stores meet. An array with a variable index stays.")};

} // namespace passlens
