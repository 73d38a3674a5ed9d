#include "compiler/tgsi/translate/arithmetic.h"

namespace passlens::tgsi {
namespace {

/// The TGSI opcode that takes the same sources in the same order.
std::optional<Op> directOp(Opcode opcode)
{
    switch (opcode) {
    case Opcode::B32csel: return Op::Ucmp;
    case Opcode::Fsign: return Op::Ssg;
    case Opcode::Fadd: return Op::Add;
    case Opcode::Fmul: return Op::Mul;
    case Opcode::Fdiv: return Op::Div;
    case Opcode::Ffma: return Op::Mad;
    case Opcode::Fmin: return Op::Min;
    case Opcode::Fmax: return Op::Max;
    case Opcode::Frcp: return Op::Rcp;
    case Opcode::Frsq: return Op::Rsq;
    case Opcode::Fsqrt: return Op::Sqrt;
    case Opcode::Fexp2: return Op::Ex2;
    case Opcode::Flog2: return Op::Lg2;
    case Opcode::Fpow: return Op::Pow;
    case Opcode::Fsin: return Op::Sin;
    case Opcode::Fcos: return Op::Cos;
    case Opcode::Ffloor: return Op::Flr;
    case Opcode::Fceil: return Op::Ceil;
    case Opcode::Ftrunc: return Op::Trunc;
    case Opcode::FroundEven: return Op::Round;
    case Opcode::Ffract: return Op::Frc;
    case Opcode::Fdot2: return Op::Dp2;
    case Opcode::Fdot3: return Op::Dp3;
    case Opcode::Fdot4: return Op::Dp4;
    case Opcode::Ineg: return Op::Ineg;
    case Opcode::Iabs: return Op::Iabs;
    case Opcode::Isign: return Op::Issg;
    case Opcode::Iadd: return Op::Uadd;
    case Opcode::Imul: return Op::Umul;
    case Opcode::ImulHigh: return Op::ImulHi;
    case Opcode::UmulHigh: return Op::UmulHi;
    case Opcode::Idiv: return Op::Idiv;
    case Opcode::Udiv: return Op::Udiv;
    case Opcode::Irem: return Op::Mod;
    case Opcode::Umod: return Op::Umod;
    case Opcode::Imin: return Op::Imin;
    case Opcode::Imax: return Op::Imax;
    case Opcode::Umin: return Op::Umin;
    case Opcode::Umax: return Op::Umax;
    case Opcode::Inot: return Op::Not;
    case Opcode::Iand: return Op::And;
    case Opcode::Ior: return Op::Or;
    case Opcode::Ixor: return Op::Xor;
    case Opcode::Ishl: return Op::Shl;
    case Opcode::Ishr: return Op::Ishr;
    case Opcode::Ushr: return Op::Ushr;
    case Opcode::BitCount: return Op::Popc;
    case Opcode::BitfieldReverse: return Op::Brev;
    case Opcode::FindLsb: return Op::Lsb;
    case Opcode::UfindMsb: return Op::Umsb;
    case Opcode::IfindMsb: return Op::Imsb;
    case Opcode::UbitfieldExtract: return Op::Ubfe;
    case Opcode::IbitfieldExtract: return Op::Ibfe;
    case Opcode::BitfieldInsert: return Op::Bfi;
    case Opcode::Flt32: return Op::Fslt;
    case Opcode::Fge32: return Op::Fsge;
    case Opcode::Feq32: return Op::Fseq;
    case Opcode::Fneu32: return Op::Fsne;
    case Opcode::Ilt32: return Op::Islt;
    case Opcode::Ige32: return Op::Isge;
    case Opcode::Ult32: return Op::Uslt;
    case Opcode::Uge32: return Op::Usge;
    case Opcode::Ieq32: return Op::Useq;
    case Opcode::Ine32: return Op::Usne;
    case Opcode::F2i32: return Op::F2i;
    case Opcode::F2u32: return Op::F2u;
    case Opcode::I2f32: return Op::I2f;
    case Opcode::U2f32: return Op::U2f;
    case Opcode::Ddx: return Op::Ddx;
    case Opcode::Ddy: return Op::Ddy;
    case Opcode::DdxFine: return Op::DdxFine;
    case Opcode::DdyFine: return Op::DdyFine;
    default: return std::nullopt;
    }
}

class AluTranslator
{
public:
    AluTranslator(Emitter &emitter, const Instruction &instruction) : m_emitter(emitter), m_instruction(instruction) {}

    bool translate()
    {
        switch (m_instruction.opcode()) {
        case Opcode::Mov: m_emitter.bind(m_instruction, source(0)); break;
        case Opcode::Vec2:
        case Opcode::Vec3:
        case Opcode::Vec4: vector(); break;
        case Opcode::Fneg: emit(Op::Mov, {source(0).negated()}); break;
        case Opcode::Fabs: emit(Op::Mov, {source(0)}).sourceSlots[0].absolute = true; break;
        case Opcode::Fsat: emit(Op::Mov, {source(0)}).saturate = true; break;
        case Opcode::Flrp: emit(Op::Lrp, {source(2), source(1), source(0)}); break;
        case Opcode::B2f32: emit(Op::And, {source(0), m_emitter.immediate(std::bit_cast<uint32_t>(1.0F))}); break;
        case Opcode::B2i32: emit(Op::And, {source(0), m_emitter.immediate(1)}); break;
        case Opcode::PackHalf2x16Split: packHalves(); break;
        case Opcode::UnpackHalf2x16SplitX: unpackHalf(0); break;
        case Opcode::UnpackHalf2x16SplitY: unpackHalf(1); break;
        default: return multiplyAdd() || direct();
        }
        return true;
    }

private:
    static Operand swizzled(Operand operand, const Swizzle &swizzle, unsigned count)
    {
        const auto before = operand.swizzle;
        for (unsigned place = 0; place < count; ++place)
            operand.swizzle[place] = before[swizzle[place]];
        return operand.masked(firstChannels(count));
    }

    Operand source(unsigned index) const
    {
        return swizzled(m_emitter.read(m_instruction.source(index)), m_instruction.use(index).swizzle,
                        m_instruction.aluSourceComponents());
    }

    Operation &emit(Op op, const Operand &destination, std::initializer_list<Operand> sources = {})
    {
        Operation &operation = m_emitter.emit(op, destination, sources);
        operation.precise = m_instruction.exact() && op != Op::Mov && operation.info().sources == DataType::Float;
        return operation;
    }

    Operation &emit(Op op, std::initializer_list<Operand> sources)
    {
        return emit(op, m_emitter.define(m_instruction), sources);
    }

    void vector()
    {
        Channels channels;
        for (unsigned place = 0; place < m_instruction.components(); ++place)
            channels[place] = source(place);
        m_emitter.bind(m_instruction, m_emitter.gathered(channels));
    }

    bool direct()
    {
        const std::optional<Op> op = directOp(m_instruction.opcode());
        if (!op)
            return false;
        const Operand result = m_emitter.define(m_instruction);
        if ((infoOf(*op).form == Form::Replicate && m_instruction.info().sourceComponents == 0) || needsOneField(*op)) {
            eachComponent(*op, result);
            return true;
        }
        Operation &operation = emit(*op, result);
        for (unsigned i = 0; i < m_instruction.sourceCount(); ++i)
            operation.addSource(source(i));
        return true;
    }

    /// GLSL takes one offset and one width for all the components of a bit field.
    bool needsOneField(Op op) const
    {
        return m_emitter.profile().typedRegisters && (op == Op::Ubfe || op == Op::Ibfe || op == Op::Bfi);
    }

    /// RCP and its kin compute one value. Components with the same sources share an instruction.
    void eachComponent(Op op, const Operand &result)
    {
        for (Mask left = result.mask; left;) {
            const auto first = unsigned(std::countr_zero(left));
            Mask same = needsOneField(op) ? Mask(1 << first) : left;
            for (const Use &use : m_instruction.sources()) {
                forEachChannel(left,
                               [&](unsigned place) { same &= ~((use.swizzle[place] != use.swizzle[first]) << place); });
            }
            Operation &operation = emit(op, result.masked(same));
            for (unsigned i = 0; i < m_instruction.sourceCount(); ++i)
                operation.addSource(source(i).channel(first));
            left &= ~same;
        }
    }

    /// The IR has no integer multiply-add. The UMUL that this leaves behind is dead.
    bool multiplyAdd()
    {
        if (m_instruction.opcode() != Opcode::Iadd)
            return false;
        for (const unsigned side : {0, 1}) {
            const Src product = m_instruction.aluSource(side);
            if (product.value->opcode() != Opcode::Imul || !product.value->singleUse())
                continue;
            const auto factor = [&](unsigned index) {
                const Src read = product.value->aluSource(index).swizzled(product.swizzle, product.components);
                return swizzled(m_emitter.read(read.value), read.swizzle, read.components);
            };
            emit(Op::Umad, {factor(0), factor(1), source(1 - side)});
            return true;
        }
        return false;
    }

    void packHalves()
    {
        const Operand result = m_emitter.define(m_instruction);
        forEachChannel(result.mask, [&](unsigned place) {
            const Operand pair = m_emitter.gathered({source(0).channel(place), source(1).channel(place)});
            emit(Op::Pk2h, result.masked(1 << place), {pair});
        });
    }

    /// UP2H puts the low half in x and the high half in y.
    void unpackHalf(unsigned half)
    {
        Channels channels;
        for (unsigned place = 0; place < m_instruction.components(); ++place)
            channels[place] = m_emitter.compute(Op::Up2h, 1 << half, {source(0).channel(place)}).channel(half);
        m_emitter.bind(m_instruction, m_emitter.gathered(channels));
    }

    Emitter &m_emitter;
    const Instruction &m_instruction;
};

} // namespace

bool translateArithmetic(Emitter &emitter, const Instruction &instruction)
{
    return AluTranslator(emitter, instruction).translate();
}

} // namespace passlens::tgsi
