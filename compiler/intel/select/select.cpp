#include "compiler/intel/select/select.h"

#include "compiler/intel/select/selector.h"

namespace passlens::intel {

namespace {

bool needsNeighbours(const Instruction &instruction)
{
    const Opcode opcode = instruction.opcode();
    return opcode == Opcode::Tex || opcode == Opcode::Txb || opcode == Opcode::Lod ||
           (opcode >= Opcode::Ddx && opcode <= Opcode::DdyFine);
}

bool isEmpty(const CfList &list)
{
    return list.isOneBlock() && list.firstBlock()->isEmpty();
}

bool isOnlyAJump(const CfList &list)
{
    return list.isOneBlock() && list.firstBlock()->jump() && list.firstBlock()->first() == list.firstBlock()->last();
}

class TreeWalker
{
public:
    explicit TreeWalker(Selector &selector) : m_s(selector), m_main(*selector.shader.entryPoint())
    {
        if (!m_s.layout.terminates)
            return;
        for (const Block *block : m_main.blocks()) {
            for (const Instruction *instruction : block->instructions())
                m_derivativesAhead += needsNeighbours(*instruction);
        }
    }

    void run()
    {
        const Provenance entry{.origin = m_main.signature().origin};
        m_s.setProvenance(entry);
        if (m_s.layout.tracksLivePixels) {
            m_s.emitUnmasked(1, Op::Mov, special(File::Flag, RegType::Uw, LivePixelFlag),
                             general(1, RegType::Uw).element(14));
        }
        selectList(m_main.body());
        m_s.setProvenance(entry);
        if (m_s.layout.terminates)
            m_s.emitBranch(Op::Resume, 0);
        if (m_s.layout.stage == Stage::Vertex)
            emitUrbWrites(m_s);
        else if (m_s.layout.stage == Stage::Fragment)
            emitTargetWrites(m_s);
        else
            m_s.sendForThread({.kind = SendKind::EndThread});
        m_s.program().code.back().send.endsThread = true;
    }

private:
    void selectList(const CfList &list)
    {
        for (const CfNode *node : list.nodes()) {
            if (const Block *block = node->asBlock()) {
                for (const Instruction *instruction : block->instructions())
                    select(*instruction);
            } else if (const If *branch = node->asIf()) {
                selectIf(*branch);
            } else {
                selectLoop(*node->asLoop());
            }
        }
    }

    void selectIf(const If &branch)
    {
        // An empty second arm needs no else, and a jump that is the whole first arm can be predicated.
        const bool exchange = isEmpty(branch.thenList()) || isOnlyAJump(branch.elseList());
        const uint32_t construct = m_s.newConstruct();
        m_s.startOn(*branch.test());
        const bool inverted = m_s.loadFlag({branch.condition(), 0});
        m_s.emitBranch(Op::If, construct).when(ConditionFlag, inverted != exchange);
        selectList(branch.branch(!exchange));
        if (!isEmpty(branch.branch(exchange))) {
            m_s.startOn(*branch.test());
            m_s.emitBranch(Op::Else, construct);
            selectList(branch.branch(exchange));
        }
        m_s.startOn(*branch.test());
        m_s.emitBranch(Op::EndIf, construct);
    }

    void selectLoop(const Loop &loop)
    {
        const uint32_t construct = m_s.newConstruct();
        m_s.setProvenance({.origin = loop.origin()});
        m_s.emitBranch(Op::Do, construct);
        selectList(loop.body());
        m_s.setProvenance({.origin = loop.origin()});
        m_s.emitBranch(Op::While, construct);
    }

    void select(const Instruction &instruction)
    {
        m_s.startOn(instruction);
        m_derivativesAhead -= needsNeighbours(instruction);
        if (m_s.acceptBitSizes(instruction) && !selectOpcode(instruction))
            m_s.refuseOpcode(instruction);
    }

    bool selectOpcode(const Instruction &instruction)
    {
        switch (instruction.category()) {
        case Category::Alu: return selectAlu(m_s, instruction);
        case Category::Texture: selectTexture(m_s, instruction); return true;
        case Category::Undef: return true;
        case Category::Constant: m_s.defineConstant(instruction); return true;
        case Category::Jump:
            if (instruction.opcode() == Opcode::Return)
                return false;
            m_s.emitBranch(instruction.opcode() == Opcode::Break ? Op::Break : Op::Continue, m_s.newConstruct());
            return true;
        case Category::Intrinsic: return selectIntrinsic(instruction);
        default: return false;
        }
    }

    bool selectIntrinsic(const Instruction &instruction)
    {
        const bool inFragment = m_s.layout.stage == Stage::Fragment;
        if (inFragment && (instruction.opcode() == Opcode::Terminate || instruction.opcode() == Opcode::TerminateIf)) {
            emitTerminate(m_s, instruction, m_derivativesAhead > 0);
            return true;
        }
        return selectRegister(m_s, instruction) || (inFragment && selectFragment(m_s, instruction)) ||
               selectInterface(m_s, instruction) || selectMemory(m_s, instruction);
    }

    Selector &m_s;
    const Function &m_main;
    int m_derivativesAhead = 0;
};

} // namespace

Result<Program> selectInstructions(const Shader &shader, const ThreadLayout &layout, unsigned width)
{
    Program program;
    program.width = width;
    program.fixedRegisters = layout.fixedRegisters;
    program.payloadRegisters = layout.payloadRegisters;
    program.scratchBytes = (shader.info().scratchSize + 3) / 4 * 4 * width;
    program.code.reserve(size_t(shader.instructionCount()) + 16);

    Selector selector(program, shader, layout);
    TreeWalker(selector).run();
    if (selector.refusal())
        return *selector.refusal();
    return program;
}

} // namespace passlens::intel
