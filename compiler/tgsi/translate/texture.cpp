#include "compiler/tgsi/translate/texture.h"

namespace passlens::tgsi {
namespace {

constexpr unsigned z = 2;
constexpr unsigned w = 3;

class TextureTranslator
{
public:
    TextureTranslator(Emitter &emitter, SamplerUnits &units, const Instruction &instruction)
        : m_emitter(emitter), m_units(units), m_instruction(instruction)
    {}

    void translate()
    {
        switch (m_instruction.opcode()) {
        case Opcode::Txs: emit(Op::Txq, m_emitter.define(m_instruction), {sourceOrZero(TexSource::Lod)}); break;
        case Opcode::QueryLevels: {
            const Operand result = m_emitter.temporary(1 << w);
            emit(Op::Txq, result, {m_emitter.immediate(0)});
            m_emitter.bind(m_instruction, result.channel(w));
            break;
        }
        case Opcode::TextureSamples: emit(Op::Txqs, m_emitter.define(m_instruction), {}); break;
        default: sample(); break;
        }
    }

private:
    /// File::None if the instruction has no such source.
    Operand source(TexSource role) const
    {
        const Value *value = m_instruction.texSource(role);
        return value ? m_emitter.read(value) : Operand();
    }

    Operand sourceOrZero(TexSource role) const
    {
        return m_instruction.texSource(role) ? source(role) : m_emitter.immediate(0);
    }

    /// Puts a scalar in the first free place from `earliest` on. The places after w are those of a second source.
    void addArgument(const Operand &scalar, unsigned earliest)
    {
        if (scalar.file == File::None)
            return;
        m_next = std::max(m_next, earliest);
        m_arguments[m_next / channelCount][m_next % channelCount] = scalar;
        ++m_next;
    }

    /// Says whether the projector is left for TXP, the only opcode that takes one.
    bool packCoordinate()
    {
        Operand coordinate = source(TexSource::Coord);
        Operand comparator = source(TexSource::Comparator);
        const Operand projector = source(TexSource::Projector);
        const bool projects = projector.file != File::None;
        const bool useTxp = projects && m_instruction.opcode() == Opcode::Tex;
        if (projects && !useTxp) {
            const Operand scale = m_emitter.compute(Op::Rcp, 1, {projector}).channel(0);
            coordinate = m_emitter.compute(Op::Mul, coordinate.mask, {coordinate, scale});
            if (comparator.file != File::None)
                comparator = m_emitter.compute(Op::Mul, 1, {comparator, scale});
        }
        forEachChannel(coordinate.mask, [&](unsigned place) { addArgument(coordinate.channel(place), place); });
        addArgument(comparator, z);
        if (useTxp)
            addArgument(projector, w);
        return useTxp;
    }

    /// GLSL can name no level of these textures. Outside fragment shaders TEX reads the first.
    bool takesFirstLevelImplicitly() const
    {
        if (m_instruction.opcode() != Opcode::Txl || !m_emitter.profile().typedRegisters)
            return false;
        const auto dim = m_instruction.attribute<Dim>(Attribute::Dim);
        const bool isLayered = dim == Dim::Cube || (dim == Dim::D2 && m_instruction.attribute(Attribute::Array));
        return (dim == Dim::Rect || (isLayered && m_instruction.texSource(TexSource::Comparator))) &&
               m_emitter.shader().stage() != Stage::Fragment &&
               Scalar{m_instruction.texSource(TexSource::Lod)}.constant() == 0U;
    }

    /// A shadow cube array has both in the second source, where the level or the bias comes first.
    void putLevelBeforeReference()
    {
        if (m_next < channelCount + 2)
            return;
        std::swap(m_arguments[1][0], m_arguments[1][1]);
        if (m_emitter.profile().typedRegisters) {
            m_emitter.refuse(TR_NOOP("Tgsi", "virglrenderer would mistake the level or bias of a shadow cube array for "
                                             "the reference (typed_registers)"));
        }
    }

    void sample()
    {
        if (m_instruction.texSource(TexSource::MinLod))
            m_emitter.refuse(TR_NOOP("Tgsi", "TGSI cannot clamp a texture's level of detail to a minimum (MinLod)"));
        const bool useTxp = packCoordinate();
        const Opcode opcode = takesFirstLevelImplicitly() ? Opcode::Tex : m_instruction.opcode();
        if (opcode != Opcode::Tex) {
            for (const TexSource role : {TexSource::Bias, TexSource::Lod, TexSource::MsIndex})
                addArgument(source(role), w);
        }
        putLevelBeforeReference();
        const bool overflows = m_next > channelCount;
        const Operand first = m_emitter.gathered(m_arguments[0]);
        const Operand second = overflows ? m_emitter.gathered(m_arguments[1]) : Operand();
        const Operand result = m_emitter.define(m_instruction);

        switch (opcode) {
        case Opcode::Tex: emit(useTxp ? Op::Txp : overflows ? Op::Tex2 : Op::Tex, result, {first, second}); break;
        case Opcode::Txb: emit(overflows ? Op::Txb2 : Op::Txb, result, {first, second}); break;
        case Opcode::Txl: emit(overflows ? Op::Txl2 : Op::Txl, result, {first, second}); break;
        case Opcode::Lod: emit(Op::Lodq, result, {first}); break;
        case Opcode::Txd:
            if (overflows)
                m_emitter.refuse(TR_NOOP("Tgsi", "TGSI cannot sample a shadow cube array with gradients"));
            emit(Op::Txd, result, {first, source(TexSource::Ddx), source(TexSource::Ddy)});
            break;
        case Opcode::Tg4:
            emit(Op::Tg4, result,
                 {first, overflows ? second : m_emitter.immediate(m_instruction.attribute(Attribute::Component))});
            break;
        default: emit(Op::Txf, result, {first}); break;
        }
    }

    void emit(Op op, const Operand &result, std::initializer_list<Operand> arguments)
    {
        Operand offset = source(TexSource::Offset);
        if (offset.file != File::None && offset.file != File::Immediate && !offset.isVirtual())
            offset = m_emitter.compute(Op::Mov, offset.mask, {offset});
        const SamplerUnits::Choice unit = m_units.choose(m_emitter, m_instruction);

        Operation &operation = m_emitter.emit(op, result);
        operation.target = unit.target;
        for (const Operand &argument : arguments) {
            if (argument.file != File::None)
                operation.addSource(argument);
        }
        operation.addSource(unit.sampler);
        if (offset.file != File::None)
            operation.addSource(offset);
    }

    Emitter &m_emitter;
    SamplerUnits &m_units;
    const Instruction &m_instruction;
    std::array<Channels, 2> m_arguments;
    unsigned m_next = 0;
};

} // namespace

bool translateTexture(Emitter &emitter, SamplerUnits &units, const Instruction &instruction)
{
    if (!instruction.is(Category::Texture) || instruction.texSource(TexSource::TextureDeref))
        return false;
    TextureTranslator(emitter, units, instruction).translate();
    return true;
}

} // namespace passlens::tgsi
