#include "compiler/ir/builder.h"
#include "compiler/ir/dominance.h"
#include "compiler/passes/common/pass.h"
#include "compiler/passes/common/phi_webs.h"

#include <algorithm>

namespace passlens {
namespace {

/// Each of them is live throughout the then branch.
constexpr size_t maxCopiesBeforeIf = 4;

/// A value of a web is stored right after its definition and loaded right before each use, so that a back end can
/// write and read the register directly.
class Converter
{
public:
    Converter(Shader &shader, const Function &function)
        : m_shader(shader), m_builder(shader), m_function(function), m_webs(findPhiWebs(function))
    {}

    void convert()
    {
        declareRegisters();
        const BlockIndex &graph = m_function.analysis<BlockIndex>();
        for (const Block *block : graph.blocks()) {
            for (Instruction *instruction : block->instructions()) {
                if (!instruction->isPhi())
                    convertInstruction(instruction);
            }
            if (const If *branch = block->followingIf())
                convertInstruction(branch->test());
        }
        for (const Block *block : graph.blocks()) {
            for (Block *predecessor : graph.predecessors(block)) {
                if (block->hasPhis())
                    copyAlongEdge(predecessor, block);
            }
        }
        for (const Block *block : graph.blocks()) {
            for (Instruction *phi : block->phis())
                m_shader.remove(phi);
        }
    }

private:
    struct Copy
    {
        const Value *phi;
        Value *source;
    };

    void declareRegisters()
    {
        m_builder.setCursor(Cursor::atStart(m_function.entryBlock()));
        for (const std::vector<Value *> &members : m_webs.members) {
            const Value *phi = *std::ranges::find_if(members, &Value::isPhi);
            m_builder.deriveFrom(phi);
            m_registers.push_back(m_builder.load(Opcode::DeclReg, phi->bitSize(), phi->components()));
        }
    }

    Value *registerOf(const Value *value) const
    {
        const uint32_t web = m_webs.webOf(value);
        return web == PhiWebs::none ? nullptr : m_registers[web];
    }

    Value *read(Value *value)
    {
        if (!registerOf(value))
            return value;
        m_builder.deriveFrom(value);
        return m_builder.load(Opcode::LoadReg, value->bitSize(), value->components(), {registerOf(value)});
    }

    void write(const Value *member, Value *value)
    {
        m_builder.deriveFrom(member);
        m_builder.intrinsic(Opcode::StoreReg, {value, registerOf(member)},
                            {{Attribute::WriteMask, lowBits(value->components())}});
    }

    void convertInstruction(Instruction *instruction)
    {
        m_builder.setCursor(Cursor::before(instruction));
        for (const Use &source : instruction->sources()) {
            Value *member = source.value;
            if (!registerOf(member))
                continue;
            Value *loaded = read(member);
            for (Use &use : instruction->sources()) {
                if (use.value == member)
                    m_shader.setSource(use, loaded);
            }
        }
        if (registerOf(instruction)) {
            m_builder.setCursor(Cursor::after(instruction));
            write(instruction, instruction);
        }
    }

    /// An else branch that only sets a few registers is not needed if they are set before the if.
    bool canCopyBefore(const If *branch, const std::vector<Copy> &copies) const
    {
        const CfList &list = branch->elseList();
        for (const Instruction *instruction : list.firstBlock()->instructions()) {
            if (!instruction->isConstant() && !instruction->isUndef())
                return false;
        }
        return list.isOneBlock() && !branch->thenList().lastBlock()->jump() && !copies.empty() &&
               copies.size() <= maxCopiesBeforeIf && std::ranges::all_of(copies, [&](const Copy &copy) {
                   const bool holdsCondition = branch->condition()->opcode() == Opcode::LoadReg &&
                                               branch->condition()->source(0) == registerOf(copy.phi);
                   // A message can return its vector straight into registers that hold nothing yet.
                   const bool takesComponent =
                       copy.phi->phiSource(branch->thenList().lastBlock())->opcode() == Opcode::Mov;
                   return m_webs.isFreeBeforeIf[copy.phi->id()] && !holdsCondition && !takesComponent;
               });
    }

    /// A comparison stays next to the if that it decides, unless it reads a register, which a copy might change.
    static Cursor beforeCondition(const If *branch)
    {
        Value *condition = branch->condition();
        const bool isAlone = condition == branch->blockBefore()->last() && condition->singleUse() &&
                             !condition->isPhi() && std::ranges::none_of(condition->sources(), [](const Use &source) {
                                 return source.value->opcode() == Opcode::LoadReg;
                             });
        return isAlone ? Cursor::before(condition) : Cursor::atEnd(branch->blockBefore());
    }

    /// A block's phis all read before any writes. So a register is written only once no other copy has to read it, and
    /// in a cycle one is read early. A block that leads to phis has no other successor, so no other path is disturbed.
    void copyAlongEdge(Block *predecessor, const Block *block)
    {
        std::vector<Copy> pending;
        for (const Value *phi : block->phis()) {
            Value *source = phi->phiSource(predecessor);
            if (!source->isUndef() && registerOf(source) != registerOf(phi))
                pending.push_back({phi, source});
        }
        const If *branch = predecessor->parent()->asIf();
        if (branch && predecessor->list() == &branch->elseList() && canCopyBefore(branch, pending)) {
            for (Instruction *constant : predecessor->instructions())
                m_shader.insert(constant, beforeCondition(branch));
            m_builder.setCursor(beforeCondition(branch));
        } else {
            m_builder.setCursor(Cursor::beforeJump(predecessor));
        }
        const auto isStillRead = [&](const Copy &copy) {
            return std::ranges::any_of(
                pending, [&](const Copy &other) { return registerOf(other.source) == registerOf(copy.phi); });
        };
        while (!pending.empty()) {
            const auto ready = std::ranges::find_if_not(pending, isStillRead);
            if (ready == pending.end()) {
                Copy &blocked =
                    *std::ranges::find_if(pending, [&](const Copy &copy) { return registerOf(copy.source); });
                blocked.source = read(blocked.source);
                continue;
            }
            write(ready->phi, read(ready->source));
            pending.erase(ready);
        }
    }

    Shader &m_shader;
    Builder m_builder;
    const Function &m_function;
    PhiWebs m_webs;
    std::vector<Value *> m_registers; ///< One for each web.
};

bool hasPhis(const Function &function)
{
    for (const Block *block : function.blocks()) {
        if (block->hasPhis())
            return true;
    }
    return false;
}

bool run(Shader &shader, PassContext &)
{
    bool progress = false;
    for (const Function *function : shader.functions()) {
        if (hasPhis(*function)) {
            Converter(shader, *function).convert();
            progress = true;
        }
    }
    return progress;
}

} // namespace

extern const Pass convertFromSsa = {
    "convert_from_ssa", run, ControlFlowAnalyses,
    TR_NOOP("Pass",
            "Replaces phis with registers. Values that are never live at once share one, so that few need copying.")};

} // namespace passlens
