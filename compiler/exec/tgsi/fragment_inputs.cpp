#include "compiler/exec/tgsi/kernels.h"
#include "compiler/exec/tgsi/thread.h"

namespace passlens::exec::gallium {
namespace {

template <typename ValueAt>
void fillWith(uint32_t *row, unsigned lanes, ValueAt valueAt)
{
    for (size_t first = 0; first < lanes; first += blockLanes) {
        float block[blockLanes];
        for (size_t lane = 0; lane < blockLanes; ++lane)
            block[lane] = valueAt(first + lane);
        std::memcpy(row + first, block, sizeof block);
    }
}

void loadPosition(const Call &call, unsigned channel, uint32_t *row)
{
    const FragmentBatch &batch = *call.fragments;
    const ShaderInfo &info = call.code.source.info;
    const float centre = info.pixelCentreInteger ? 0 : 0.5F;
    const float lastRow = float(call.context.draw.framebufferHeight) - 1;
    if (channel >= 2)
        std::memcpy(row, (channel == 2 ? batch.depth : batch.inverseW).data(), sizeof batch.depth);
    else if (channel == 1 && info.fragCoordFlipped)
        fillWith(row, batch.lanes, [&](size_t lane) { return lastRow - float(batch.y[lane]) + centre; });
    else
        fillWith(row, batch.lanes,
                 [&, &from = channel == 0 ? batch.x : batch.y](size_t lane) { return float(from[lane]) + centre; });
}

} // namespace

void loadFragmentInput(const Call &call, uint32_t index, unsigned channel, uint32_t *row)
{
    const FragmentBatch &batch = *call.fragments;
    const Register &input = call.code.source.registers(File::Input)[index];
    const uint32_t word = call.code.inputWords[index * channelCount + channel];
    if (input.semantic == Semantic::Position) {
        loadPosition(call, channel, row);
    } else if (input.semantic == Semantic::Face) {
        const Float4 face{batch.primitive->frontFacing ? 1.0F : -1.0F, 0, 0, 1};
        fillRow(row, batch.lanes, std::bit_cast<uint32_t>(face[channel]));
    } else if (word == noWord || input.interpolation == Interpolation::Flat) {
        fillRow(row, batch.lanes, word == noWord ? 0 : batch.primitive->provoking->word(word));
    } else {
        const Plane plane = batch.primitive->planeOf(word);
        // Within a point both weights are the same. A lone fragment shader runs on triangles, and must match the IR
        // there.
        const bool isSmooth = input.interpolation == Interpolation::Smooth || input.semantic == Semantic::PointCoord;
        const auto &weights = isSmooth ? batch.perspective : batch.linear;
        fillWith(row, batch.lanes, [&](size_t lane) { return plane.inputAt(weights[0][lane], weights[1][lane]); });
    }
}

void interpolate(const Thread &thread, const Operation &operation)
{
    const Code &code = thread.call->code;
    const FragmentBatch &batch = *thread.call->fragments;
    const Operand &operand = *operation.place.operand;
    forEachBit(thread.active, [&](unsigned lane) {
        const std::optional<uint32_t> index = indexOf(thread, operation.place, lane);
        if (!index) {
            thread.report(Incident::Kind::ReadOutOfBounds, operation.statement->line, LaneMask(1) << lane);
            return thread.setResult(operation, lane, {});
        }
        const Interpolation interpolation = code.source.registers(File::Input)[*index].interpolation;
        const bool perspective = interpolation == Interpolation::Smooth;
        const uint32_t position = thread.firstPosition + lane;
        const auto &centres = perspective ? batch.perspective : batch.linear;
        Weights weights{centres[0][position], centres[1][position]};
        if (operation.statement->opcode->action == Action::InterpolateAtOffset) {
            weights = batch.primitive->weightsAt(
                float(batch.x[position]) + 0.5F + thread.floatAt(operation.sources[1][0], lane),
                float(batch.y[position]) + 0.5F + thread.floatAt(operation.sources[1][1], lane), perspective);
        }

        Words4 value{};
        forEachBit(operation.statement->destination.mask, [&](unsigned place) {
            const uint32_t word = code.inputWords[*index * channelCount + operand.swizzle[place]];
            if (word != noWord && interpolation == Interpolation::Flat)
                value[place] = batch.primitive->provoking->word(word);
            else if (word != noWord)
                value[place] = std::bit_cast<uint32_t>(batch.primitive->planeOf(word).inputAt(weights[0], weights[1]));
        });
        thread.setResult(operation, lane, value);
    });
}

} // namespace passlens::exec::gallium
