#include "compiler/exec/ir/handlers.h"
#include "compiler/exec/ir/thread.h"

#include <cmath>

namespace passlens::exec::ir {
namespace {

void interpolateWord(Thread &thread, const Access &access, uint32_t word, Row result)
{
    const RasterPrimitive &primitive = *thread.around.fragments->primitive;
    if (access.weights[0] == noRow)
        return thread.fill(result, primitive.provoking->word(word));
    const Plane plane = primitive.planeOf(word);
    const uint32_t *u = thread.row(access.weights[0]);
    const uint32_t *v = thread.row(access.weights[1]);
    uint32_t *out = thread.row(result);
    for (size_t first = 0, end = thread.lanes; first < end; first += Thread::run) {
        uint32_t values[Thread::run];
        for (size_t i = 0; i < Thread::run; ++i) {
            values[i] = std::bit_cast<uint32_t>(
                plane.inputAt(std::bit_cast<float>(u[first + i]), std::bit_cast<float>(v[first + i])));
        }
        std::copy_n(values, Thread::run, out + first);
    }
}

uint32_t interpolateLane(Thread &thread, const Access &access, uint32_t word, unsigned lane)
{
    const RasterPrimitive &primitive = *thread.around.fragments->primitive;
    if (access.weights[0] == noRow)
        return primitive.provoking->word(word);
    return std::bit_cast<uint32_t>(primitive.planeOf(word).inputAt(thread.floatAt(access.weights[0], lane),
                                                                   thread.floatAt(access.weights[1], lane)));
}

/// Calls `visit` with each active lane, its strips, and the number of vertices that it has emitted.
void forEachInstance(Thread &thread, const Op &op, const auto &visit)
{
    forEachLane(thread.active, [&](unsigned lane) {
        Strips &strips = thread.around.strips[thread.firstPosition + lane];
        visit(lane, strips, op.sources[0] == noRow ? uint32_t(strips.vertices.size()) : thread.at(op.sources[0], lane));
    });
}

void resize(Strips &strips, uint32_t count)
{
    strips.vertices.resize(count);
    strips.endsStrip.resize(count);
}

} // namespace

void interpolate(Thread &thread, const Op &op)
{
    const Access &access = thread.code->accesses[op.detail];
    const Address &address = access.address;
    for (const Access::Word &word : access.words) {
        const uint32_t known = (address.byte.constant + word.byte) / 4;
        if (address.byte.row == noRow && address.outside == noRow && known < varyingWords) {
            interpolateWord(thread, access, known, word.row);
            continue;
        }
        forEachLane(thread.active, [&](unsigned lane) {
            const uint32_t index = (thread.at(address.byte, lane) + word.byte) / 4;
            const bool isOutside =
                index >= varyingWords || (address.outside != noRow && thread.at(address.outside, lane));
            if (isOutside)
                thread.report(Incident::Kind::ReadOutOfBounds, op, lane);
            thread.row(word.row)[lane] =
                isOutside ? thread.undefined(op.instruction) : interpolateLane(thread, access, index, lane);
        });
    }
}

void weightsAtOffset(Thread &thread, const Op &op)
{
    const FragmentBatch &batch = *thread.around.fragments;
    forEachLane(thread.active, [&](unsigned lane) {
        const auto offset = [&](unsigned axis) {
            const float given = thread.floatAt(op.sources[axis], lane);
            // The APIs let the hardware round an offset to sixteenths of a pixel, and leave a larger one undefined.
            const float slack = std::bit_cast<float>(thread.undefined(op.instruction + axis));
            return std::abs(given) <= 0.5f ? given + std::fmod(slack, 1.0f) / 16 : given + slack;
        };
        const uint32_t position = thread.firstPosition + lane;
        const Weights weights = batch.primitive->weightsAt(float(batch.x[position]) + 0.5f + offset(0),
                                                           float(batch.y[position]) + 0.5f + offset(1), op.detail);
        for (unsigned i = 0; i < 2; ++i)
            thread.row(op.result + i)[lane] = std::bit_cast<uint32_t>(weights[i]);
    });
}

void exportVertex(Thread &thread, unsigned lane, Varyings &vertex)
{
    if (thread.noiseSeed) {
        for (const uint32_t word : thread.code->declaredOutputs)
            vertex.locations[word / 4][word % 4] = isBuiltInSlot(word / 4) ? 0 : thread.undefined(word);
    }
    for (const uint32_t word : thread.writtenWords) {
        if (thread.written[word] >> lane & 1)
            vertex.write(word, thread.at(thread.code->outputs + word, lane));
    }
}

void emitVertex(Thread &thread, const Op &op)
{
    forEachInstance(thread, op, [&](unsigned lane, Strips &strips, uint32_t count) {
        if (count >= thread.code->info.outputVertices)
            return;
        resize(strips, count + 1);
        exportVertex(thread, lane, strips.vertices.back());
    });
}

void endPrimitive(Thread &thread, const Op &op)
{
    forEachInstance(thread, op, [](unsigned, Strips &strips, uint32_t count) {
        if (count > 0 && count <= strips.endsStrip.size())
            strips.endsStrip[count - 1] = true;
    });
}

void setVertexCount(Thread &thread, const Op &op)
{
    forEachInstance(thread, op, [&](unsigned, Strips &strips, uint32_t count) {
        resize(strips, std::min(count, thread.code->info.outputVertices));
    });
}

} // namespace passlens::exec::ir
