#include "compiler/exec/ir/decoder.h"

#include "compiler/exec/ir/handlers.h"
#include "compiler/exec/ir/noise.h"
#include "compiler/exec/stage/varying_list.h"
#include "compiler/ir/evaluate.h"

namespace passlens::exec::ir {
namespace {

constexpr uint32_t maxRows = 1 << 20;
constexpr size_t maxOps = 8 << 20;

unsigned wordsIn(const Value &value)
{
    return value.bitSize() == 64 ? 2 : 1;
}

bool isUsedPastItsLoop(const Shader &shader, const Value &value)
{
    const Loop *loop = value.block()->enclosingLoop();
    if (!loop)
        return false;
    for (const Use *use : value.uses()) {
        if (!loop->contains(use->user->isPhi() ? shader.block(use->tag) : use->user->block()))
            return true;
    }
    return false;
}

/// None if the instruction does not say what its bits mean.
std::optional<BaseType> typeComputedBy(const Shader &shader, const Instruction &instruction, bool wide)
{
    const OpcodeInfo &info = instruction.info();
    if (instruction.opcode() == Opcode::LoadDeref || instruction.opcode() == Opcode::StoreDeref)
        return shader.typeOf(instruction.source(0))->base;
    if (info.has(Attribute::DataType))
        return instruction.attribute<BaseType>(Attribute::DataType);
    if (!instruction.is(Category::Alu) || instruction.opcode() <= Opcode::B32csel)
        return std::nullopt;
    switch (info.resultType) {
    case AluType::Float:
    case AluType::Float32:
    case AluType::Float64: return wide ? BaseType::Double : BaseType::Float;
    case AluType::Int:
    case AluType::Int32:
    case AluType::Int64: return wide ? BaseType::Int64 : BaseType::Int;
    case AluType::Bool1:
    case AluType::Bool32: return BaseType::Bool;
    default: return std::nullopt;
    }
}

} // namespace

Result<Code> decode(const Shader &shader)
{
    return Decoder(shader).run();
}

Decoder::Decoder(const Shader &shader) : m_shader(shader), m_descriptors(layOutDescriptors(shader)) {}

Result<Code> Decoder::run()
{
    m_code.info = m_shader.info();
    m_code.sharedBytes = m_code.info.sharedSize;
    // An operation's unused sources name these rows.
    constant(0);
    m_code.outputs = newRows(m_shader.stage() == Stage::Compute ? 0 : varyingWords);
    for (const VaryingInfo &output : listVaryings(m_shader, Mode::ShaderOut)) {
        for (uint32_t i = 0; i < output.wordCount(); ++i)
            m_code.declaredOutputs.push_back(output.firstWord + i);
    }
    decodeFunction(*m_shader.entryPoint(), {});
    emit(endThread);
    if (m_refusal)
        return *m_refusal;
    if (isTooLarge())
        return Diagnostic({}, {TR_NOOP("Run", "it has more than {0} words of values and variables"), maxRows});
    return std::move(m_code);
}

bool Decoder::isTooLarge() const
{
    return m_code.rows > maxRows || m_code.ops.size() > maxOps;
}

void Decoder::refuse(const Instruction &instruction)
{
    if (!m_refusal)
        m_refusal.emplace(SourceLocation(),
                          Message(TR_NOOP("Run", "%{0}, {1}, is not possible in this stage or memory"),
                                  instruction.id(), instruction.info().name));
}

Row Decoder::newRows(uint32_t count)
{
    const Row first = m_code.rows;
    m_code.rows = uint32_t(std::min<uint64_t>(uint64_t(first) + count, 2 * maxRows));
    return first;
}

/// The next row is zero, so it serves as a 64-bit constant too.
Row Decoder::constant(uint32_t value)
{
    const auto [entry, isNew] = m_constants.try_emplace(value, m_code.rows);
    if (isNew)
        m_code.constants.emplace_back(newRows(2), value);
    return entry->second;
}

Row Decoder::systemValue(Opcode opcode)
{
    for (const auto &[known, row] : m_code.systemValues) {
        if (known == opcode)
            return row;
    }
    return m_code.systemValues.emplace_back(opcode, newRows(maxComponents)).second;
}

Op &Decoder::emit(Handler handler, Row result, std::array<Row, 4> sources, uint32_t detail)
{
    return m_code.ops.emplace_back(Op{handler, result, sources, detail, 0, m_instruction});
}

void Decoder::emitNoise(Handler handler, Row result, std::array<Row, 4> sources, uint32_t detail)
{
    emit(handler, result, sources, detail).purpose = Op::Noise;
}

Row Decoder::alu(Opcode opcode, std::array<Row, 4> sources, bool wide)
{
    // Noise must get at the quotient, where a remainder jumps.
    if (opcode == Opcode::Fmod || opcode == Opcode::Frem) {
        const Row quotient = alu(Opcode::Fdiv, sources, wide);
        const Row whole = alu(opcode == Opcode::Fmod ? Opcode::Ffloor : Opcode::Ftrunc, {quotient}, wide);
        return alu(Opcode::Fsub, {sources[0], alu(Opcode::Fmul, {sources[1], whole}, wide)}, wide);
    }
    const unsigned fixed = fixedBitSize(infoOf(opcode).resultType);
    const Row result = newRows(fixed == 64 || (wide && fixed == 0) ? 2 : 1);
    emit(aluHandler(opcode, wide), result, sources);
    if (const Handler noise = noiseHandler(opcode, wide))
        emitNoise(noise, result, sources, uint32_t(opcode));
    return result;
}

Sum Decoder::sumOf(const Instruction &user, unsigned source)
{
    const std::optional<uint32_t> known = user.source(source)->constantUint();
    return known ? Sum{*known} : Sum{0, scalarOf(user, source)};
}

Rows Decoder::newValue(const Value &value)
{
    Rows rows{};
    for (unsigned i = 0; i < value.components(); ++i)
        rows[i] = newRows(wordsIn(value));
    return rows;
}

void Decoder::decodeInstruction(const Instruction &instruction)
{
    m_instruction = instruction.id();
    // What ends an invocation or leaves its block has to be traced first.
    const bool hasResult = instruction.hasValue();
    if (!hasResult)
        emitTrace(instruction);
    if (instruction.is(Category::Deref)) {
        const Pointer pointer = decodeDeref(instruction);
        decoded(&instruction).pointer = pointer;
    } else if (instruction.opcode() == Opcode::Call) {
        decodeCall(instruction);
    } else if (!instruction.isPhi() && !instruction.is(Category::Jump)) {
        const Rows rows = decodeValue(instruction);
        decoded(&instruction).rows = rows;
    }
    if (hasResult) {
        keepPastLoop(instruction);
        emitTrace(instruction);
    }
}

/// Lanes that have left a loop keep the value that they last computed, while the others go on.
void Decoder::keepPastLoop(const Instruction &instruction)
{
    if (instruction.isConstant() || instruction.isPhi() || instruction.opcode() == Opcode::DeclReg ||
        !isUsedPastItsLoop(m_shader, instruction))
        return;
    const auto keep = [&](Row &row, unsigned words) {
        if (row == noRow)
            return;
        const Row kept = newRows(words);
        for (unsigned i = 0; i < words; ++i)
            emit(copyActive, kept + i, {row + i});
        row = kept;
    };
    auto &[rows, pointer] = decoded(&instruction);
    if (instruction.is(Category::Deref)) {
        Address &address = pointer.address;
        for (Row *row : {&address.index.row, &address.byte.row, &address.outside, &pointer.position.row})
            keep(*row, 1);
    } else {
        for (unsigned i = 0; i < instruction.components(); ++i)
            keep(rows[i], wordsIn(instruction));
    }
}

Rows Decoder::decodeValue(const Instruction &instruction)
{
    if (instruction.is(Category::Alu))
        return decodeAlu(instruction);
    if (instruction.is(Category::Texture))
        return decodeTexture(instruction);
    if (!instruction.isConstant() && !instruction.isUndef())
        return decodeIntrinsic(instruction);
    Rows rows{};
    for (unsigned i = 0; i < instruction.components(); ++i) {
        const uint64_t bits = instruction.isConstant() ? instruction.constant()[i] : 0;
        if (instruction.isUndef()) {
            rows[i] = newRows(2);
            m_code.variables.push_back({rows[i], 2});
            if (instruction.bitSize() == 1)
                rows[i] = alu(Opcode::Ilt32, {rows[i], constant(0)});
        } else if (bits >> 32) {
            rows[i] = newRows(2);
            m_code.constants.insert(m_code.constants.end(), {{rows[i], bits}, {rows[i] + 1, bits >> 32}});
        } else {
            rows[i] = constant(instruction.bitSize() == 1 && bits ? ~0u : uint32_t(bits));
        }
    }
    return rows;
}

Rows Decoder::decodeAlu(const Instruction &instruction)
{
    const Opcode opcode = instruction.opcode();
    const bool wide = operandBitSize(instruction) == 64;
    const auto sourcesAt = [&](unsigned component) {
        std::array<Row, 4> sources{};
        for (unsigned i = 0; i < instruction.sourceCount(); ++i)
            sources[i] = rowsOf(instruction, i)[instruction.use(i).swizzle[component]];
        return sources;
    };
    if (isVectorOpcode(opcode))
        return sourcesAt(0);
    Rows rows{};
    if (const unsigned terms = instruction.info().sourceComponents) {
        rows[0] = alu(Opcode::Fmul, sourcesAt(0), wide);
        for (unsigned i = 1; i < terms; ++i)
            rows[0] = alu(Opcode::Fadd, {rows[0], alu(Opcode::Fmul, sourcesAt(i), wide)}, wide);
        return rows;
    }
    for (unsigned i = 0; i < instruction.components(); ++i)
        rows[i] = opcode == Opcode::Mov ? sourcesAt(i)[0] : alu(opcode, sourcesAt(i), wide);
    return rows;
}

Rows Decoder::decodeIntrinsic(const Instruction &in)
{
    using enum Opcode;
    if (const std::optional<Rows> rows = decodeAccess(in))
        return *rows;
    if (in.info().systemValue) {
        const Row first = systemValue(in.opcode());
        return {first, first + 1, first + 2, first + 3};
    }
    const auto emitIn = [&](Stage stage, Handler handler, Row source, uint32_t detail = 0) {
        if (m_shader.stage() != stage)
            refuse(in);
        emit(handler, noRow, {source}, detail);
    };
    const Row first = in.sourceCount() > 0 ? scalarOf(in, 0) : noRow;
    Rows rows{};
    switch (in.opcode()) {
    case LoadParam: return m_frame->arguments[in.attribute(Attribute::Param)].rows;
    case DeclReg: break;
    case Terminate: emitIn(Stage::Fragment, discard, constant(~0u)); break;
    case TerminateIf: emitIn(Stage::Fragment, discard, first); break;
    case Demote: emitIn(Stage::Fragment, discard, constant(~0u), 1); break;
    case EmitVertex:
    case EmitVertexWithCounter: emitIn(Stage::Geometry, emitVertex, first); break;
    case EndPrimitive:
    case EndPrimitiveWithCounter: emitIn(Stage::Geometry, endPrimitive, first); break;
    case SetVertexCount: emitIn(Stage::Geometry, setVertexCount, first); break;
    case Barrier:
        if (in.attribute<Scope>(Attribute::ExecutionScope) != Scope::None) {
            m_code.hasBarrier = true;
            emit(waitAtBarrier);
        }
        break;
    case ReadFirstInvocation:
        rows = newValue(in);
        for (unsigned i = 0; i < wordsIn(in); ++i)
            emit(readFirstActive, rows[0] + i, {first + i});
        break;
    case Ddx:
    case Ddy:
    case DdxFine:
    case DdyFine:
        rows = newValue(in);
        for (unsigned i = 0; i < in.components(); ++i) {
            emit(derivative, rows[i], {rowsOf(in, 0)[i]}, uint32_t(in.opcode()));
            emitNoise(spoilBrokenQuads, rows[i]);
        }
        break;
    default: refuse(in);
    }
    return rows;
}

void Decoder::emitTrace(const Instruction &instruction)
{
    TracedValue traced{{.place = {{Ref::Kind::Instruction, instruction.id()}}}};
    const Opcode opcode = instruction.opcode();
    const bool stores = instruction.info().has(Attribute::WriteMask);
    const Value *shown = stores ? instruction.source(opcode == Opcode::StoreDeref)
                         : opcode == Opcode::If || opcode == Opcode::TerminateIf ? instruction.source(0)
                                                                                 : &instruction;
    if (shown->hasValue() && !shown->is(Category::Deref) && opcode != Opcode::DeclReg) {
        const bool wide = shown->bitSize() == 64;
        std::optional<BaseType> type = typeComputedBy(m_shader, instruction, wide);
        if (!type)
            type = typeComputedBy(m_shader, *shown, wide);
        if (shown->bitSize() == 1 || (shown != &instruction && !stores))
            type = BaseType::Bool;
        traced.entry.type = type.value_or(wide ? BaseType::Uint64 : BaseType::Uint);
        traced.entry.isTypeKnown = type.has_value();
        traced.entry.componentMask = uint8_t(lowBits(shown->components()));
        traced.rows = decoded(shown).rows;
    }
    emitTrace(traced);
}

void Decoder::emitTrace(TracedValue value)
{
    emit(traceValue, noRow, {}, uint32_t(m_code.tracedValues.size())).purpose = Op::Tracing;
    m_code.tracedValues.push_back(value);
}

} // namespace passlens::exec::ir
