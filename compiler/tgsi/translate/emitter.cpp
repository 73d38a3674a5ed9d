#include "compiler/tgsi/translate/emitter.h"

#include <algorithm>

namespace passlens::tgsi {
namespace {

/// Looks through the moves that pick a component for an intrinsic.
Scalar withoutMoves(Scalar scalar)
{
    while (scalar.value->opcode() == Opcode::Mov)
        scalar = scalar.source(0);
    return scalar;
}

/// Takes the first channel that is left, and all others in its register, out as one source.
Operand takeRegister(Channels &channels)
{
    Operand source = Operand().masked(0);
    for (unsigned place = 0; place < channelCount; ++place) {
        Operand &channel = channels[place];
        if (channel.file == File::None || (source.mask && !source.sameRegister(channel)))
            continue;
        if (!source.mask)
            source = channel.masked(0);
        source.mask |= 1 << place;
        source.swizzle[place] = channel.swizzle[0];
        channel = {};
    }
    return source;
}

} // namespace

std::optional<uint32_t> Scalar::constant() const
{
    if (value->isUndef())
        return 0;
    return value->isConstant() ? std::optional(uint32_t(value->constant()[component])) : std::nullopt;
}

Sum splitConstant(Scalar scalar, uint32_t limit)
{
    scalar = withoutMoves(scalar);
    if (const std::optional<uint32_t> constant = scalar.constant())
        return {std::nullopt, *constant};
    if (scalar.value->opcode() == Opcode::Iadd) {
        for (const unsigned side : {0, 1}) {
            if (const std::optional<uint32_t> constant = scalar.source(side).constant(); constant && *constant < limit)
                return {withoutMoves(scalar.source(1 - side)), *constant};
        }
    }
    return {scalar, 0};
}

Emitter::Emitter(const Shader &shader, const Profile &profile)
    : m_shader(shader), m_profile(profile), m_interface(std::make_shared<Interface>()),
      m_values(shader.idLimits().instructions)
{
    m_interface->stage = shader.stage();
    m_program.interface = m_interface;
    m_program.code.reserve(size_t(shader.instructionCount()) + 1);
}

void Emitter::setOrigin(const Origin &origin, Id ir)
{
    m_origin = origin;
    m_ir = ir;
}

void Emitter::remark(const Message &remark)
{
    if (std::ranges::find(m_program.remarks, remark) == m_program.remarks.end())
        m_program.remarks.push_back(remark);
}

void Emitter::refuse(Message why)
{
    if (!m_refusal)
        m_refusal.emplace(m_origin.source, std::move(why));
}

void Emitter::bind(const Value &value, const Operand &place)
{
    m_values[value.id()] = place.masked(value.bitSize() == 64 ? firstPair : firstChannels(value.components()));
}

void Emitter::bindBuiltIn(const Value &value, Operand source)
{
    if (!m_profile.typedRegisters)
        return bind(value, source);
    source.pinned = true;
    emit(Op::Mov, define(value), {source});
}

Operand Emitter::define(const Value &value)
{
    bind(value, temporary(allChannels));
    return read(&value);
}

Operand Emitter::temporary(Mask mask, bool reassigned)
{
    m_interface->reassigned.push_back(reassigned);
    return registerOf(File::Temporary, m_program.virtualCount() - 1).masked(mask);
}

Operand Emitter::immediate(std::span<const uint32_t> words)
{
    Immediate &added = m_program.immediates.emplace_back();
    std::ranges::copy(words, added.words.begin());
    if (std::ranges::any_of(words, looksLikeFloat) &&
        std::ranges::all_of(words, [](uint32_t word) { return word == 0 || looksLikeFloat(word); }))
        added.type = DataType::Float;
    return registerOf(File::Immediate, uint32_t(m_program.immediates.size() - 1)).channels(0, unsigned(words.size()));
}

Operand Emitter::immediate64(uint64_t number)
{
    const uint32_t words[] = {uint32_t(number), uint32_t(number >> 32)};
    const Operand operand = immediate(words);
    const DataType integer = m_profile.nativeInt64 && number != 0 ? DataType::Integer64 : DataType::Integer;
    m_program.immediates.back().type = looksLikeDouble(number) ? DataType::Double : integer;
    return operand;
}

Operand Emitter::builtIn(File file, std::string_view attributes)
{
    auto &declarations = m_interface->declarations;
    const auto found = std::ranges::find_if(declarations, [&](const Declaration &declared) {
        return declared.file == file && declared.attributes == attributes;
    });
    if (found != declarations.end())
        return registerOf(file, found->first);
    const uint32_t index = m_interface->registerCount(file);
    declarations.push_back({.file = file, .first = index, .attributes = std::string(attributes)});
    return registerOf(file, index);
}

Operation &Emitter::emit(Op op, const Operand &destination, std::initializer_list<Operand> sources)
{
    Operation &operation = m_program.code.emplace_back();
    operation.op = op;
    operation.id = Id(m_program.code.size());
    operation.ir = m_ir;
    operation.origin = m_origin;
    operation.destination = destination;
    for (const Operand &source : sources)
        operation.addSource(source);
    operation.setWriteMask(destination.mask);
    if (operation.info().form == Form::Flow)
        m_addresses = {};
    return operation;
}

Operand Emitter::compute(Op op, Mask mask, std::initializer_list<Operand> sources)
{
    return emit(op, temporary(mask), sources).destination;
}

void Emitter::mergeImmediates(Channels &channels)
{
    std::array<uint32_t, channelCount> words{};
    Mask constants = 0;
    bool scattered = false;
    for (unsigned place = 0; place < channelCount; ++place) {
        if (channels[place].file == File::Immediate) {
            words[place] = m_program.immediates[channels[place].index].words[channels[place].swizzle[0]];
            constants |= 1 << place;
            scattered |= channels[place].index != channels[std::countr_zero(constants)].index;
        }
    }
    if (scattered) {
        const Operand merged = immediate(words);
        forEachChannel(constants, [&](unsigned place) { channels[place] = merged.channel(place); });
    }
}

void Emitter::gather(const Operand &destination, Channels channels)
{
    mergeImmediates(channels);
    for (Operand source = takeRegister(channels); source.mask; source = takeRegister(channels))
        emit(Op::Mov, destination.masked(source.mask), {source});
}

Operand Emitter::gathered(Channels channels)
{
    mergeImmediates(channels);
    const Operand first = takeRegister(channels);
    Mask rest = 0;
    for (unsigned place = 0; place < channelCount; ++place)
        rest |= (channels[place].file != File::None) << place;
    if (!rest)
        return first;
    const Operand result = compute(Op::Mov, first.mask, {first});
    for (Operand source = takeRegister(channels); source.mask; source = takeRegister(channels))
        emit(Op::Mov, result.masked(source.mask), {source});
    return result.masked(first.mask | rest);
}

Address Emitter::loadAddress(Address address, Scalar scalar, int shift)
{
    if (m_addresses[address].scalar == scalar && m_addresses[address].shift == shift)
        return address;
    Operand index = read(scalar);
    if (shift != 0)
        index = compute(shift > 0 ? Op::Ishr : Op::Shl, 1, {index, immediate(uint32_t(std::abs(shift)))});
    loadAddress(address, index);
    m_addresses[address] = {scalar, shift};
    return address;
}

Address Emitter::loadAddress(Address address, const Operand &source)
{
    emit(Op::Uarl, registerOf(File::Address, address).masked(1), {source});
    m_addresses[address] = {};
    return address;
}

Operand Emitter::resource(File file, const Value *index, uint32_t count)
{
    const Sum sum = splitConstant({index}, count);
    Operand operand = registerOf(file, sum.constant);
    if (sum.variable)
        operand.address = loadAddress(ResourceAddress, *sum.variable);
    return operand;
}

Result<Program> Emitter::finish()
{
    if (m_refusal)
        return *m_refusal;
    std::ranges::stable_sort(m_interface->declarations, {}, &Declaration::file);
    return std::move(m_program);
}

} // namespace passlens::tgsi
