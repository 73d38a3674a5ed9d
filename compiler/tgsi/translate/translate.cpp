#include "compiler/tgsi/phases.h"
#include "compiler/tgsi/translate/arithmetic.h"
#include "compiler/tgsi/translate/arithmetic64.h"
#include "compiler/tgsi/translate/constants.h"
#include "compiler/tgsi/translate/discards.h"
#include "compiler/tgsi/translate/memory.h"
#include "compiler/tgsi/translate/properties.h"
#include "compiler/tgsi/translate/stage_io.h"
#include "compiler/tgsi/translate/system_values.h"
#include "compiler/tgsi/translate/texture.h"

namespace passlens::tgsi {
namespace {

/// Memory, inputs and outputs deal in 32-bit words.
bool isLowered64BitValue(const Value &value)
{
    const Opcode opcode = value.opcode();
    return value.components() == 1 &&
           (!value.is(Category::Intrinsic) || opcode == Opcode::DeclReg || opcode == Opcode::LoadReg);
}

/// Walks the control-flow tree, and hands each instruction to the part that knows it.
class Translator
{
public:
    Translator(const Shader &shader, const Profile &profile, Neighbours neighbours)
        : m_emitter(shader, profile), m_io(m_emitter, neighbours), m_constants(m_emitter), m_memory(m_emitter),
          m_discards(m_emitter), m_units(shader)
    {}

    Result<Program> run()
    {
        const Function &main = *m_emitter.shader().entryPoint();
        addProperties(m_emitter.interface(), m_emitter.shader().info());
        m_units.declare(m_emitter);
        declareArrays(main);
        m_discards.clearFlag();
        translateList(main.body());
        if (!m_emitter.hasRefused()) {
            m_emitter.setOrigin({}, 0);
            m_emitter.emit(Op::End);
            m_constants.declare();
            m_memory.declare();
        }
        return m_emitter.finish();
    }

private:
    /// Before any other temporary is made, since arrays keep their registers through allocation.
    void declareArrays(const Function &main)
    {
        Interface &interface = m_emitter.interface();
        uint16_t arrays = 0;
        for (const Instruction *instruction : main.entryBlock()->instructions()) {
            const uint32_t length =
                instruction->opcode() == Opcode::DeclReg ? instruction->attribute(Attribute::NumArrayElems) : 0;
            if (length == 0)
                continue;
            if (length > maxRegisters - interface.arrayRegisters) {
                m_emitter.setOrigin(*instruction);
                m_emitter.refuse(
                    Message(TR_NOOP("Tgsi", "the arrays need more than the {0} temporaries that TGSI can number"),
                            maxRegisters));
                return;
            }
            m_emitter.bind(*instruction,
                           {.file = File::Temporary, .array = ++arrays, .index = interface.arrayRegisters});
            interface.declarations.push_back({.file = File::Temporary,
                                              .first = interface.arrayRegisters,
                                              .count = length,
                                              .array = arrays,
                                              .attributes = "LOCAL",
                                              .origin = instruction->origin()});
            interface.arrayRegisters += length;
        }
        interface.reassigned.resize(interface.arrayRegisters, true);
    }

    void translateList(const CfList &list)
    {
        for (const CfNode *node : list.nodes()) {
            if (const If *branch = node->asIf()) {
                translateIf(*branch);
            } else if (const Loop *loop = node->asLoop()) {
                m_emitter.setOrigin(loop->origin(), 0);
                m_emitter.emit(Op::BgnLoop);
                m_discards.leaveIfKilled(*loop);
                translateList(loop->body());
                m_emitter.setOrigin(loop->origin(), 0);
                m_emitter.emit(Op::EndLoop);
            } else {
                for (const Instruction *instruction : node->asBlock()->instructions())
                    translateInstruction(*instruction);
            }
        }
    }

    void translateIf(const If &branch)
    {
        m_emitter.setOrigin(*branch.test());
        m_emitter.emit(Op::Uif, {}, {m_emitter.read(branch.condition())});
        translateList(branch.thenList());
        if (!branch.elseList().isOneBlock() || !branch.elseList().firstBlock()->isEmpty()) {
            m_emitter.setOrigin(*branch.test());
            m_emitter.emit(Op::Else);
            translateList(branch.elseList());
        }
        m_emitter.setOrigin(*branch.test());
        m_emitter.emit(Op::EndIf);
    }

    void translateInstruction(const Instruction &instruction)
    {
        if (m_emitter.hasRefused())
            return;
        m_emitter.setOrigin(instruction);
        const bool known = translateAlu(instruction) || translateBasic(instruction) ||
                           m_constants.translate(instruction) || m_io.translate(instruction) ||
                           translateSystemValue(m_emitter, instruction) ||
                           translateTexture(m_emitter, m_units, instruction) || m_memory.translate(instruction) ||
                           m_discards.translate(instruction);
        if (!known)
            m_emitter.refuse(Message(TR_NOOP("Tgsi", "TGSI has no instruction for '{0}'"), instruction.info().name));
        else if (instruction.bitSize() == 1)
            m_emitter.refuse(TR_NOOP("Tgsi", "TGSI has no 1-bit values"));
        else if (instruction.bitSize() == 64 && !isLowered64BitValue(instruction))
            m_emitter.refuse(
                Message(TR_NOOP("Tgsi", "TGSI needs the 64-bit result of '{0}' to be split"), instruction.info().name));
    }

    bool translateAlu(const Instruction &instruction)
    {
        return is64BitArithmetic(instruction) ? translateArithmetic64(m_emitter, instruction)
                                              : translateArithmetic(m_emitter, instruction);
    }

    bool translateBasic(const Instruction &instruction)
    {
        switch (instruction.opcode()) {
        case Opcode::LoadConst:
        case Opcode::Undef: constant(instruction); break;
        case Opcode::Break: m_emitter.emit(Op::Brk); break;
        case Opcode::Continue: m_emitter.emit(Op::Cont); break;
        case Opcode::ReadFirstInvocation:
            m_emitter.emit(Op::ReadFirst, m_emitter.define(instruction), {m_emitter.read(instruction.source(0))});
            break;
        case Opcode::EmitVertex:
        case Opcode::EmitVertexWithCounter: onFirstStream(Op::Emit); break;
        case Opcode::EndPrimitive:
        case Opcode::EndPrimitiveWithCounter: onFirstStream(Op::EndPrim); break;
        case Opcode::SetVertexCount: break; // The consumer counts for itself.
        case Opcode::DeclReg:
            if (instruction.attribute(Attribute::NumArrayElems) == 0)
                m_emitter.bind(instruction, m_emitter.temporary(allChannels, true));
            break;
        case Opcode::LoadReg:
        case Opcode::LoadRegIndirect: {
            const Operand source = registerAt(instruction, 0);
            m_emitter.emit(Op::Mov, m_emitter.define(instruction), {source});
            break;
        }
        case Opcode::StoreReg:
        case Opcode::StoreRegIndirect:
            if (!instruction.source(0)->isUndef()) {
                const Operand destination = registerAt(instruction, 1)
                                                .masked(instruction.source(0)->bitSize() == 64
                                                            ? firstPair
                                                            : instruction.attribute<Mask>(Attribute::WriteMask));
                m_emitter.emit(Op::Mov, destination, {m_emitter.read(instruction.source(0))});
            }
            break;
        default: return false;
        }
        return true;
    }

    void onFirstStream(Op op) { m_emitter.emit(op, {}, {m_emitter.immediate(0)}); }

    void constant(const Instruction &instruction)
    {
        if (instruction.bitSize() == 64)
            return m_emitter.bind(instruction,
                                  m_emitter.immediate64(instruction.isUndef() ? 0 : instruction.constant()[0]));
        std::array<uint32_t, channelCount> words{};
        for (unsigned component = 0; component < instruction.components(); ++component)
            words[component] = *Scalar{&instruction, component}.constant();
        m_emitter.bind(instruction, m_emitter.immediate(std::span(words).first(instruction.components())));
    }

    /// The source after the register is the index, if there is one.
    Operand registerAt(const Instruction &access, unsigned source)
    {
        const Value *declaration = access.source(source);
        const uint32_t last = std::max(declaration->attribute(Attribute::NumArrayElems), 1U) - 1;
        uint32_t element = access.attribute(Attribute::Base);
        Operand operand = m_emitter.read(declaration);
        if (source + 1 < access.sourceCount()) {
            const Sum index = splitConstant({access.source(source + 1)}, last + 1 - std::min(element, last));
            element += index.constant;
            if (index.variable)
                operand.address = m_emitter.loadAddress(RegisterAddress, *index.variable);
        }
        // An index past the end is undefined, but must not name a register of some other value.
        operand.index += std::min(element, last);
        return operand;
    }

    Emitter m_emitter;
    StageIo m_io;
    Constants m_constants;
    Memory m_memory;
    Discards m_discards;
    SamplerUnits m_units;
};

} // namespace

Result<Program> translate(const Shader &shader, const Profile &profile, Neighbours neighbours)
{
    return Translator(shader, profile, neighbours).run();
}

} // namespace passlens::tgsi
