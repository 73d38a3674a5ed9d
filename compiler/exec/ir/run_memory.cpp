#include "compiler/exec/ir/handlers.h"
#include "compiler/exec/ir/thread.h"
#include "compiler/ir/evaluate.h"

namespace passlens::exec::ir {
namespace {

template <typename Entry>
Entry *entryOf(const std::vector<Entry *> &table, uint32_t index)
{
    return index < table.size() ? table[index] : nullptr;
}

/// Constness is dropped here, and kept by the IR: it has no stores to these spaces.
template <Space space>
Buffer *bufferOf(Thread &thread, uint32_t index)
{
    const Bindings &bindings = thread.bindings();
    switch (space) {
    case Space::Shared: return thread.around.shared;
    case Space::Constants: return const_cast<Buffer *>(bindings.pushConstants);
    case Space::Uniform: return const_cast<Buffer *>(entryOf(bindings.uniformBuffers, index));
    case Space::Storage: return entryOf(bindings.storageBuffers, index);
    default: return index == 0 ? bindings.global : nullptr;
    }
}

Varyings *vertexOf(Thread &thread, Space space, uint32_t index, uint32_t word, unsigned lane)
{
    const Surroundings &around = thread.around;
    if (space == Space::PatchOutput) {
        Patch &patch = *around.patchOutputs;
        return isPatchSlot(word / 4) ? &patch.shared : index < patch.vertices.size() ? &patch.vertices[index] : nullptr;
    }
    const Varyings *vertex = !around.attributes.empty()       ? &around.attributes[thread.firstPosition + lane]
                             : isPatchSlot(word / 4)          ? around.patchInputs
                             : index < around.vertices.size() ? around.vertices[index]
                                                              : nullptr;
    return const_cast<Varyings *>(vertex);
}

/// Null if it is out of bounds.
template <Space space, bool writes>
uint32_t *locate(Thread &thread, const Address &address, uint32_t byte, unsigned lane)
{
    if (address.outside != noRow && thread.at(address.outside, lane))
        return nullptr;
    const uint32_t word = (thread.at(address.byte, lane) + byte) / 4;
    if constexpr (space == Space::Private) {
        return word < address.rows ? thread.row(address.firstRow + word) + lane : nullptr;
    } else if constexpr (space == Space::Output) {
        if (word >= varyingWords)
            return nullptr;
        uint32_t *place = thread.row(thread.code->outputs + word) + lane;
        if (!(thread.written[word] >> lane & 1))
            *place = thread.undefined(word);
        if (writes && !thread.written[word])
            thread.writtenWords.push_back(word);
        thread.written[word] |= LaneMask(writes) << lane;
        return place;
    } else if constexpr (space == Space::Input || space == Space::PatchOutput) {
        Varyings *vertex =
            word < varyingWords ? vertexOf(thread, space, thread.at(address.index, lane), word, lane) : nullptr;
        if (vertex && writes)
            vertex->written.set(word);
        return vertex ? &vertex->locations[word / 4][word % 4] : nullptr;
    } else {
        Buffer *buffer = bufferOf<space>(thread, thread.at(address.index, lane));
        return buffer && word < buffer->size() ? &(*buffer)[word] : nullptr;
    }
}

bool isSameInAll(Thread &thread, Row row)
{
    if (row == noRow)
        return true;
    const uint32_t *words = thread.row(row);
    const uint32_t first = words[std::countr_zero(thread.active)];
    uint32_t differences = 0;
    if (thread.active == firstLanes(thread.lanes)) {
        for (size_t lane = 0; lane < thread.lanes; ++lane)
            differences |= words[lane] ^ first;
    } else {
        forEachLane(thread.active, [&](unsigned lane) { differences |= words[lane] ^ first; });
    }
    return differences == 0;
}

/// Past the end of an array, lowered code may reach a neighbour instead. Only a buffer's own end is sure to give zero.
uint32_t readOutside(Thread &thread, const Op &op, const Address &address, unsigned lane)
{
    thread.report(Incident::Kind::ReadOutOfBounds, op, lane);
    const bool isBuffer = address.space == Space::Storage || address.space == Space::Uniform;
    const bool leftArray = address.outside != noRow && thread.at(address.outside, lane);
    return isBuffer && !leftArray ? 0 : thread.undefined(op.instruction);
}

template <Space space>
void load(Thread &thread, const Op &op)
{
    const Access &access = thread.code->accesses[op.detail];
    const Address &address = access.address;
    constexpr bool isCommon = space >= Space::Shared && space <= Space::Global;
    const bool isUniform = isCommon && thread.active && isSameInAll(thread, address.byte.row) &&
                           isSameInAll(thread, address.index.row) && isSameInAll(thread, address.outside);
    for (const Access::Word &word : access.words) {
        const auto read = [&](unsigned lane) {
            const uint32_t *place = locate<space, false>(thread, address, word.byte, lane);
            return place ? *place : readOutside(thread, op, address, lane);
        };
        if (isUniform) {
            const LaneMask real = thread.active & thread.live;
            thread.fill(word.row, read(unsigned(std::countr_zero(real ? real : thread.active))));
        } else {
            uint32_t *out = thread.row(word.row);
            forEachLane(thread.active, [&](unsigned lane) { out[lane] = read(lane); });
        }
    }
}

template <Space space>
void store(Thread &thread, const Op &op)
{
    const Access &access = thread.code->accesses[op.detail];
    const bool isOwn = space == Space::Private || space == Space::Output;
    forEachLane(isOwn ? thread.active : thread.active & thread.live, [&](unsigned lane) {
        for (const Access::Word &word : access.words) {
            if (uint32_t *place = locate<space, true>(thread, access.address, word.byte, lane))
                *place = thread.at(word.row, lane);
            else
                thread.report(Incident::Kind::WriteOutOfBounds, op, lane);
        }
    });
}

void storeOutput(Thread &thread, const Op &op)
{
    const Access &access = thread.code->accesses[op.detail];
    const Address &address = access.address;
    if (address.byte.row != noRow || address.outside != noRow || address.byte.constant / 4 + 8 > varyingWords)
        return store<Space::Output>(thread, op);
    for (const Access::Word &word : access.words) {
        const uint32_t index = (address.byte.constant + word.byte) / 4;
        if (!thread.written[index] && thread.active)
            thread.writtenWords.push_back(index);
        thread.written[index] |= thread.active;
        copyActive(thread, {.result = thread.code->outputs + index, .sources = {word.row}});
    }
}

template <Space space>
void atomic(Thread &thread, const Op &op)
{
    const Access &access = thread.code->accesses[op.detail];
    thread.fill(op.result, 0);
    forEachLane(thread.active & thread.live, [&](unsigned lane) {
        uint32_t *place = locate<space, true>(thread, access.address, 0, lane);
        if (!place)
            return thread.report(Incident::Kind::WriteOutOfBounds, op, lane);
        thread.row(op.result)[lane] = *place;
        *place = combine(access.combination, *place, thread.at(op.sources[0], lane), thread.at(op.sources[1], lane));
    });
}

} // namespace

Handler loadHandler(Space space)
{
    using enum Space;
    constexpr Handler handlers[] = {load<Private>, load<Shared>, load<Constants>, load<Uniform>,    load<Storage>,
                                    load<Global>,  load<Input>,  load<Output>,    load<PatchOutput>};
    return handlers[size_t(space)];
}

Handler storeHandler(Space space)
{
    using enum Space;
    switch (space) {
    case Private: return store<Private>;
    case Shared: return store<Shared>;
    case Storage: return store<Storage>;
    case Global: return store<Global>;
    case Output: return storeOutput;
    case PatchOutput: return store<PatchOutput>;
    default: return nullptr;
    }
}

Handler atomicHandler(Space space)
{
    using enum Space;
    switch (space) {
    case Private: return atomic<Private>;
    case Shared: return atomic<Shared>;
    case Storage: return atomic<Storage>;
    case Global: return atomic<Global>;
    default: return nullptr;
    }
}

uint32_t combine(std::optional<AtomicOp> combination, uint32_t old, uint32_t first, uint32_t second)
{
    if (!combination)
        return old == first ? second : old;
    if (combination == AtomicOp::Xchg)
        return first;
    constexpr Opcode opcodes[] = {Opcode::Iadd, Opcode::Imin, Opcode::Umin, Opcode::Imax,
                                  Opcode::Umax, Opcode::Iand, Opcode::Ior,  Opcode::Ixor};
    const Constant sources[] = {{old}, {first}};
    return uint32_t(evaluateAlu(opcodes[size_t(*combination)], 32, 1, sources)[0]);
}

void storageBufferSize(Thread &thread, const Op &op)
{
    forEachLane(thread.active, [&](unsigned lane) {
        const Buffer *buffer = bufferOf<Space::Storage>(thread, thread.at(op.sources[0], lane));
        thread.row(op.result)[lane] = buffer ? uint32_t(buffer->size() * 4) : 0;
    });
}

} // namespace passlens::exec::ir
