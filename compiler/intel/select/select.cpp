#include "compiler/intel/select/select.h"

#include "compiler/intel/select/stage_code.h"

namespace passlens::intel {

namespace {

std::unique_ptr<StageCode> codeForStage(Selector &s)
{
    constexpr decltype(&vertexCode) makers[] = {vertexCode,   controlCode,  evaluationCode,
                                                geometryCode, fragmentCode, computeCode};
    return makers[size_t(s.layout.stage)](s);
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
    explicit TreeWalker(Selector &selector) : m_s(selector), m_stage(codeForStage(selector)) {}

    void run()
    {
        const Function &main = *m_s.shader.entryPoint();
        const Provenance entry{.origin = main.signature().origin};
        m_s.setProvenance(entry);
        m_stage->begin();
        if (m_s.layout.usesScratch)
            m_s.scratchChannels = m_s.emitChannelNumbers();
        selectList(main.body());
        m_s.setProvenance(entry);
        m_stage->end();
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
        if (m_s.acceptBitSizes(instruction) && !selectOpcode(instruction))
            m_s.refuseOpcode(instruction);
    }

    bool selectOpcode(const Instruction &instruction)
    {
        switch (instruction.category()) {
        case Category::Alu: return selectAlu(m_s, instruction);
        case Category::Texture:
            m_stage->passTexture(instruction);
            selectTexture(m_s, instruction);
            return true;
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
        return m_stage->select(instruction) || selectRegister(m_s, instruction) || selectInterface(m_s, instruction) ||
               selectMemory(m_s, instruction);
    }

    Selector &m_s;
    std::unique_ptr<StageCode> m_stage;
};

} // namespace

Result<Program> selectInstructions(const Shader &shader, const ThreadLayout &layout, unsigned width)
{
    Program program;
    program.target = layout.target;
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
