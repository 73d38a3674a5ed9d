#include "compiler/exec/ir/decoder.h"
#include "compiler/exec/ir/handlers.h"
#include "compiler/exec/ir/noise.h"

namespace passlens::exec::ir {
namespace {

uint32_t strideOf(const Pointer &vector)
{
    return vector.type->element ? elementStride(vector.type, vector.layout) : 0;
}

/// The row of a private word whose place is known without running.
std::optional<Row> knownRow(const Address &address, uint32_t byte)
{
    const uint32_t word = (address.byte.constant + byte) / 4;
    if (address.space != Space::Private || address.byte.row != noRow || address.outside != noRow ||
        word >= address.rows)
        return std::nullopt;
    return address.firstRow + word;
}

} // namespace

std::optional<Rows> Decoder::decodeAccess(const Instruction &in)
{
    using enum Opcode;
    const auto read = [&](const Address &address, std::array<Row, 2> weights = {noRow, noRow}) {
        return load({address, {}, weights}, in.bitSize() == 64 ? 8 : 4, in.bitSize(), in.components());
    };
    const auto write = [&](const Address &address) {
        const Value &value = *in.source(0);
        store({address}, value.bitSize() == 64 ? 8 : 4, value.bitSize(), rowsOf(in, 0),
              in.attribute(Attribute::WriteMask) & uint32_t(lowBits(value.components())));
        return Rows();
    };
    switch (in.opcode()) {
    case LoadDeref:
    case StoreDeref:
    case CopyDeref:
    case DerefAtomic:
    case DerefAtomicSwap:
    case DerefBufferArrayLength:
    case DerefAddress:
    case InterpDerefAtCentroid:
    case InterpDerefAtSample:
    case InterpDerefAtOffset: return decodeDerefAccess(in);

    case LoadInput: return read(varyingAddress(in, Mode::ShaderIn, false));
    case LoadInterpolatedInput:
        return read(varyingAddress(in, Mode::ShaderIn, false), {rowsOf(in, 0)[0], rowsOf(in, 0)[1]});
    case LoadPerVertexInput: return read(varyingAddress(in, Mode::ShaderIn, true));
    case LoadOutput: return read(varyingAddress(in, Mode::ShaderOut, false));
    case LoadPerVertexOutput: return read(varyingAddress(in, Mode::ShaderOut, true));
    case StoreOutput: return write(varyingAddress(in, Mode::ShaderOut, false));
    case StorePerVertexOutput: return write(varyingAddress(in, Mode::ShaderOut, true));
    case LoadBarycentricPixel:
    case LoadBarycentricCentroid:
    case LoadBarycentricSample:
    case LoadBarycentricAtSample:
    case LoadBarycentricAtOffset: {
        const auto [u, v] = weights(in.attribute<Interpolation>(Attribute::InterpMode),
                                    in.opcode() == LoadBarycentricAtOffset ? &rowsOf(in, 0) : nullptr);
        return Rows{u, v};
    }

    case LoadUbo: return read(loweredAddress(in, Space::Uniform, 0));
    case LoadPushConstant: return read(loweredAddress(in, Space::Constants, 0));
    case LoadSsbo: return read(loweredAddress(in, Space::Storage, 0));
    case LoadShared: return read(loweredAddress(in, Space::Shared, 0));
    case LoadGlobal: return read(loweredAddress(in, Space::Global, 0));
    case LoadScratch: return read(loweredAddress(in, Space::Private, 0));
    case StoreSsbo: return write(loweredAddress(in, Space::Storage, 1));
    case StoreShared: return write(loweredAddress(in, Space::Shared, 1));
    case StoreGlobal: return write(loweredAddress(in, Space::Global, 1));
    case StoreScratch: return write(loweredAddress(in, Space::Private, 1));
    case SsboAtomic:
    case SsboAtomicSwap: return atomic(in, loweredAddress(in, Space::Storage, 0), 2);
    case SharedAtomic:
    case SharedAtomicSwap: return atomic(in, loweredAddress(in, Space::Shared, 0), 1);
    case GlobalAtomic:
    case GlobalAtomicSwap: return atomic(in, loweredAddress(in, Space::Global, 0), 1);
    case GetSsboSize: return Rows{emit(storageBufferSize, newRows(1), {scalarOf(in, 0)}).result};
    case LoadReg:
    case LoadRegIndirect: return read(registerAddress(in, 0));
    case StoreReg:
    case StoreRegIndirect: return write(registerAddress(in, 1));

    case ImageDerefLoad:
    case ImageLoad: return decodeImage(in, ImageLoad);
    case ImageDerefStore:
    case ImageStore: return decodeImage(in, ImageStore);
    case ImageDerefAtomic:
    case ImageDerefAtomicSwap:
    case ImageAtomic:
    case ImageAtomicSwap: return decodeImage(in, ImageAtomic);
    case ImageDerefSize:
    case ImageSize: return decodeImage(in, ImageSize);
    case ImageDerefSamples:
    case ImageSamples: return decodeImage(in, ImageSamples);
    default: return std::nullopt;
    }
}

Rows Decoder::decodeDerefAccess(const Instruction &in)
{
    using enum Opcode;
    const Pointer pointer = decoded(in.source(0)).pointer;
    switch (in.opcode()) {
    case StoreDeref:
        store({pointer.address}, strideOf(pointer), pointer.type->bitSize(), rowsOf(in, 1),
              in.attribute(Attribute::WriteMask) & uint32_t(lowBits(pointer.type->length)));
        return {};
    case CopyDeref: copyMemory(pointer, decoded(in.source(1)).pointer); return {};
    case DerefAtomic:
    case DerefAtomicSwap: return atomic(in, pointer.address, 1);
    case DerefAddress: return numberFor(pointer);
    case DerefBufferArrayLength: {
        const Row size = emit(storageBufferSize, newRows(1), {materialise(pointer.address.index)}).result;
        const Row start = materialise(pointer.address.byte);
        const Row bytes = alu(Isub, {alu(Umax, {size, start}), start});
        return {alu(Udiv, {bytes, constant(std::max(pointer.type->stride, 1u))})};
    }
    default: break;
    }
    Access access = accessTo(pointer);
    if (in.opcode() == InterpDerefAtOffset && access.weights[0] != noRow)
        access.weights = weights(pointer.varying.interpolation, &rowsOf(in, 1));
    return load(std::move(access), strideOf(pointer), in.bitSize(), in.components());
}

Address Decoder::loweredAddress(const Instruction &access, Space space, unsigned firstSource)
{
    if (space == Space::Uniform || space == Space::Storage)
        return {space, sumOf(access, firstSource), sumOf(access, firstSource + 1)};
    if (space == Space::Global) {
        const Rows rows = rowsOf(access, firstSource);
        const Row high = access.source(firstSource)->bitSize() == 64 ? rows[0] + 1 : rows[1];
        return {space, {0, high}, {0, rows[0]}};
    }
    Address address = space == Space::Private ? privateMemory(0, m_shader.info().scratchSize / 4) : Address{space};
    address.byte = sumOf(access, firstSource);
    return address;
}

Address Decoder::varyingAddress(const Instruction &access, Mode mode, bool perVertex)
{
    const unsigned last = access.sourceCount() - 1;
    const Sum offset = sumOf(access, last);
    const uint32_t word = access.attribute(Attribute::Location) * 4 + access.attribute(Attribute::Component);
    const Space space = mode == Mode::ShaderIn                   ? Space::Input
                        : m_shader.stage() == Stage::TessControl ? Space::PatchOutput
                                                                 : Space::Output;
    Address address{space, perVertex ? sumOf(access, last - 1) : Sum(), plus({word * 4}, offset, 16)};
    if (const uint32_t range = std::max(access.attribute(Attribute::Range), 1u);
        offset.row != noRow || offset.constant >= range)
        address.outside = alu(Opcode::Uge32, {materialise(offset), constant(range)});
    return address;
}

Address Decoder::registerAddress(const Instruction &access, unsigned declaration)
{
    const Instruction &reg = *access.source(declaration);
    const uint32_t words = reg.components() * (reg.bitSize() == 64 ? 2 : 1);
    const uint32_t elements = std::max(reg.attribute(Attribute::NumArrayElems), 1u);
    Address address = privateMemory(2 * reg.id() + 1, words * elements);
    address.byte = {access.attribute(Attribute::Base) * words * 4};
    if (access.sourceCount() > declaration + 1)
        address.byte = plus(address.byte, sumOf(access, declaration + 1), words * 4);
    return address;
}

std::array<Row, 2> Decoder::weights(Interpolation interpolation, const Rows *offset)
{
    const bool perspective = interpolation != Interpolation::NoPerspective;
    // With one sample, the centroid and that sample are at the pixel's centre.
    const Row first = offset ? emit(weightsAtOffset, newRows(2), {(*offset)[0], (*offset)[1]}, perspective).result
                             : systemValue(Opcode::LoadBarycentricPixel) + (perspective ? 0 : 2);
    return {first, first + 1};
}

Access Decoder::accessTo(const Pointer &pointer)
{
    Access access{pointer.address};
    if (pointer.address.space == Space::Input && m_shader.stage() == Stage::Fragment &&
        pointer.varying.interpolation != Interpolation::Flat && pointer.type->base == BaseType::Float)
        access.weights = weights(pointer.varying.interpolation);
    return access;
}

Rows Decoder::load(Access access, uint32_t componentStride, unsigned bitSize, unsigned components)
{
    const Space space = access.address.space;
    const unsigned words = bitSize == 64 ? 2 : 1;
    Rows rows{};
    for (unsigned i = 0; i < components; ++i) {
        rows[i] = newRows(words);
        for (unsigned word = 0; word < words; ++word) {
            const uint32_t byte = i * componentStride + 4 * word;
            if (const std::optional<Row> row = knownRow(access.address, byte))
                emit(copy, rows[i] + word, {*row});
            else
                access.words.push_back({byte, rows[i] + word});
        }
    }
    if (!access.words.empty()) {
        const bool isFragmentInput = space == Space::Input && m_shader.stage() == Stage::Fragment;
        emit(isFragmentInput ? interpolate : loadHandler(space), noRow, {}, uint32_t(m_code.accesses.size()));
        for (unsigned i = 0; access.weights[0] != noRow && i < components; ++i)
            emitNoise(disturbFloat, rows[i]);
        m_code.accesses.push_back(std::move(access));
    }
    for (unsigned i = 0; bitSize == 1 && i < components; ++i)
        rows[i] = alu(Opcode::Ine32, {rows[i], constant(0)});
    return rows;
}

void Decoder::store(Access access, uint32_t componentStride, unsigned bitSize, Rows value, uint32_t mask)
{
    const Space space = access.address.space;
    for (unsigned i = 0; i < maxComponents; ++i) {
        if (!(mask >> i & 1))
            continue;
        if (bitSize == 1 && space != Space::Private)
            value[i] = alu(Opcode::B2i32, {value[i]});
        for (unsigned word = 0; word < (bitSize == 64 ? 2 : 1); ++word) {
            const uint32_t byte = i * componentStride + 4 * word;
            if (const std::optional<Row> row = knownRow(access.address, byte))
                emit(copyActive, *row, {value[i] + word});
            else
                access.words.push_back({byte, value[i] + word});
        }
    }
    if (access.words.empty())
        return;
    if (!emit(storeHandler(space), noRow, {}, uint32_t(m_code.accesses.size())).run)
        refuse(*m_shader.instruction(m_instruction));
    m_code.accesses.push_back(std::move(access));
}

Rows Decoder::atomic(const Instruction &access, const Address &address, unsigned firstOperand)
{
    Access decodedAccess{address};
    if (access.info().has(Attribute::AtomicOp))
        decodedAccess.combination = access.attribute<AtomicOp>(Attribute::AtomicOp);
    const Op op = emit(atomicHandler(address.space), newRows(1),
                       {scalarOf(access, firstOperand), scalarOf(access, access.sourceCount() - 1)},
                       uint32_t(m_code.accesses.size()));
    if (!op.run || access.bitSize() != 32)
        refuse(access);
    m_code.accesses.push_back(std::move(decodedAccess));
    return {op.result};
}

void Decoder::copyMemory(const Pointer &target, const Pointer &source)
{
    const Type *type = target.type;
    if (type->isVector()) {
        const Rows value = load(accessTo(source), strideOf(source), type->bitSize(), type->length);
        return store({target.address}, strideOf(target), type->bitSize(), value, uint32_t(lowBits(type->length)));
    }
    for (uint32_t i = 0; i < type->length && !isTooLarge(); ++i)
        copyMemory(child(target, {i}), child(source, {i}));
}

} // namespace passlens::exec::ir
