#include "compiler/exec/tgsi/kernels.h"
#include "compiler/exec/tgsi/thread.h"

namespace passlens::exec::gallium {
namespace {

constexpr uint32_t slotBytes = channelCount * sizeof(uint32_t);

uint32_t drawConstant(const DrawConstants &draw, Opcode load)
{
    switch (load) {
    case Opcode::LoadBaseInstance: return draw.baseInstance;
    case Opcode::LoadBaseVertex: return draw.baseVertex;
    case Opcode::LoadDrawId: return draw.drawId;
    case Opcode::LoadViewIndex: return draw.viewIndex;
    default: return std::bit_cast<uint32_t>(float(draw.framebufferHeight));
    }
}

/// A driver pads a buffer with zeros to a whole register.
std::optional<Words4> fetchConstant(const Call &call, uint32_t number, uint32_t index)
{
    const Bindings &bindings = call.context.bindings;
    const Buffer *buffer = number == 0                                ? bindings.pushConstants
                           : number <= bindings.uniformBuffers.size() ? bindings.uniformBuffers[number - 1]
                                                                      : nullptr;
    std::optional<Words4> value;
    if (const size_t first = size_t(index) * channelCount; buffer && first < buffer->size()) {
        value.emplace();
        for (size_t channel = 0; channel < channelCount; ++channel)
            (*value)[channel] = first + channel < buffer->size() ? (*buffer)[first + channel] : 0;
    }
    if (number != 0)
        return value;
    for (const auto &[load, offset] : call.code.driver.drawConstants) {
        if (offset / slotBytes == index) {
            value = value.value_or(Words4());
            (*value)[offset % slotBytes / sizeof(uint32_t)] = drawConstant(call.context.draw, load);
        }
    }
    return value;
}

Varyings *patchOutputs(const Call &call, const Operand &operand, uint32_t vertex)
{
    if (!operand.dimension)
        return &call.patch->shared;
    return vertex < call.patch->vertices.size() ? &call.patch->vertices[vertex] : nullptr;
}

const Varyings *inputs(const Call &call, const Operand &operand, uint32_t vertex)
{
    return !operand.dimension ? call.primitive : vertex < call.vertices.size() ? call.vertices[vertex] : nullptr;
}

uint32_t dimensionOf(const Thread &thread, const Place &place, unsigned lane)
{
    return place.operand->dimension ? place.operand->dimension->offset + thread.at(place.dimension, lane) : 0;
}

/// Whether all active lanes name the register that `lane` names.
bool isSameForAll(const Thread &thread, const Place &place, unsigned lane)
{
    const auto agree = [&](Row row) {
        const uint32_t *words = thread.row(row);
        if (row == zeroRow || isUniform(words, thread.width))
            return true;
        for (LaneMask rest = thread.active; rest; rest &= rest - 1) {
            if (words[std::countr_zero(rest)] != words[lane])
                return false;
        }
        return true;
    };
    return agree(place.index) && agree(place.dimension);
}

std::optional<Words4> readLane(const Thread &thread, const Place &place, unsigned lane)
{
    const Code &code = thread.call->code;
    const std::optional<uint32_t> index = indexOf(thread, place, lane);
    if (!index)
        return std::nullopt;
    if (!code.hasRows(place.operand->file))
        return fetch(*thread.call, *place.operand, dimensionOf(thread, place, lane), *index);
    const Row *rows = &code.rowsOf(place.operand->file)[*index * channelCount];
    return Words4{thread.at(rows[0], lane), thread.at(rows[1], lane), thread.at(rows[2], lane),
                  thread.at(rows[3], lane)};
}

/// Says whether the register is there.
bool writeLane(Thread &thread, const Transfer &transfer, unsigned lane)
{
    const Code &code = thread.call->code;
    const Operand &operand = *transfer.place.operand;
    const std::optional<uint32_t> index = indexOf(thread, transfer.place, lane);
    if (!index)
        return false;
    const uint32_t first = *index * channelCount;
    if (code.hasRows(operand.file)) {
        forEachBit(transfer.channels, [&](unsigned channel) {
            thread.at(code.rowsOf(operand.file)[first + channel], lane) = thread.at(transfer.rows[channel], lane);
            if (operand.file == File::Output)
                thread.written[first + channel] |= LaneMask(1) << lane;
        });
        return true;
    }
    Varyings *outputs = patchOutputs(*thread.call, operand, dimensionOf(thread, transfer.place, lane));
    forEachBit(outputs ? transfer.channels : 0, [&](unsigned channel) {
        if (const uint32_t word = code.outputWords[first + channel]; word != noWord)
            outputs->write(word, thread.at(transfer.rows[channel], lane));
    });
    return outputs;
}

} // namespace

std::optional<Words4> fetch(const Call &call, const Operand &operand, uint32_t dimension, uint32_t index)
{
    if (operand.file == File::Constant)
        return fetchConstant(call, dimension, index);
    if (operand.file == File::Immediate)
        return call.code.source.immediates[index];

    const bool isInput = operand.file == File::Input;
    const Varyings *varyings = isInput ? inputs(call, operand, dimension) : patchOutputs(call, operand, dimension);
    if (!varyings)
        return std::nullopt;
    const uint32_t *words = &(isInput ? call.code.inputWords : call.code.outputWords)[index * channelCount];
    Words4 value;
    for (unsigned channel = 0; channel < channelCount; ++channel)
        value[channel] = words[channel] == noWord ? 0 : varyings->word(words[channel]);
    return value;
}

std::optional<Words4> fetchDirect(const Call &call, const Operand &operand)
{
    return fetch(call, operand, operand.dimension ? operand.dimension->offset : 0, operand.index.offset);
}

std::optional<uint32_t> indexOf(const Thread &thread, const Place &place, unsigned lane)
{
    const Operand &operand = *place.operand;
    const uint32_t index = operand.index.offset + thread.at(place.index, lane);
    const bool isConstant = operand.file == File::Constant;
    const Register *declared =
        thread.call->code.source.find(operand.file, index, isConstant ? dimensionOf(thread, place, lane) : 0);
    const bool fits = declared && (isConstant || declared->perVertex == operand.dimension.has_value());
    return fits && operand.reach.contains(index) ? std::optional(index) : std::nullopt;
}

void readRegister(const Thread &thread, const Transfer &transfer)
{
    const Place &place = transfer.place;
    const Code &code = thread.call->code;
    const auto first = unsigned(std::countr_zero(thread.active));
    LaneMask missed = 0;
    if (!isSameForAll(thread, place, first)) {
        forEachBit(thread.active, [&](unsigned lane) {
            const std::optional<Words4> value = readLane(thread, place, lane);
            missed |= LaneMask(!value) << lane;
            forEachBit(transfer.channels, [&](unsigned channel) {
                thread.at(transfer.rows[channel], lane) = value ? (*value)[channel] : 0;
            });
        });
    } else if (const auto index = indexOf(thread, place, first); index && code.hasRows(place.operand->file)) {
        forEachBit(transfer.channels, [&](unsigned channel) {
            std::copy_n(thread.row(code.rowsOf(place.operand->file)[*index * channelCount + channel]), thread.width,
                        thread.row(transfer.rows[channel]));
        });
    } else {
        const std::optional<Words4> value = readLane(thread, place, first);
        missed = value ? 0 : thread.active;
        forEachBit(transfer.channels, [&](unsigned channel) {
            fillRow(thread.row(transfer.rows[channel]), thread.width, value ? (*value)[channel] : 0);
        });
    }
    thread.report(Incident::Kind::ReadOutOfBounds, transfer.line, missed);
}

void writeRegister(Thread &thread, const Transfer &transfer)
{
    const Code &code = thread.call->code;
    const File file = transfer.place.operand->file;
    const bool isWhole = file == File::Temporary && thread.active == thread.started;
    if (const auto index = indexOf(thread, transfer.place, 0);
        index && isWhole && isSameForAll(thread, transfer.place, 0)) {
        return forEachBit(transfer.channels, [&](unsigned channel) {
            std::copy_n(thread.row(transfer.rows[channel]), thread.width,
                        thread.row(code.rowsOf(file)[*index * channelCount + channel]));
        });
    }
    LaneMask missed = 0;
    forEachBit(thread.active, [&](unsigned lane) { missed |= LaneMask(!writeLane(thread, transfer, lane)) << lane; });
    thread.report(Incident::Kind::WriteOutOfBounds, transfer.line, missed);
}

void exportVertex(const Thread &thread, unsigned lane, Varyings &vertex)
{
    const Code &code = thread.call->code;
    for (size_t i = 0; i < code.outputWords.size(); ++i) {
        if ((thread.written[i] >> lane & 1) && code.outputWords[i] != noWord)
            vertex.write(code.outputWords[i], thread.at(code.rowsOf(File::Output)[i], lane));
    }
}

} // namespace passlens::exec::gallium
