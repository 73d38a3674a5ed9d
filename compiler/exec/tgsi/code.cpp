#include "compiler/exec/tgsi/code.h"

namespace passlens::exec::gallium {
namespace {

uint32_t distanceWord(uint32_t place, uint32_t clip, uint32_t cull)
{
    if (place < clip)
        return SlotClipDistance0 * channelCount + place;
    return place - clip < cull ? SlotCullDistance0 * channelCount + place - clip : noWord;
}

/// Where the pipeline has a channel of an input or output.
uint32_t wordOf(const Code &code, File file, uint32_t index, unsigned channel)
{
    const Register &declared = code.source.registers(file)[index];
    const auto vector = [&](uint32_t slot) { return slot * channelCount + channel; };
    const auto scalar = [&](uint32_t slot, unsigned in = 0) { return channel == in ? slot * channelCount : noWord; };
    const uint32_t number = declared.semanticIndex;
    if (!declared.declared)
        return noWord;

    switch (declared.semantic) {
    case Semantic::None: return vector(index);
    case Semantic::Generic: return vector(number);
    case Semantic::Patch: return vector(SlotPatch0 + number);
    case Semantic::Colour: return vector(number == 1 && code.driver.dualSource ? SlotDualSource : number);
    case Semantic::Position:
        return code.stage() == Stage::Fragment && file == File::Output ? scalar(SlotFragDepth, 2)
                                                                       : vector(SlotPosition);
    case Semantic::ClipDistance:
        return file == File::Input ? distanceWord(vector(number), code.driver.inputClipDistances, maxDistances)
                                   : distanceWord(vector(number), code.source.clipDistances, code.source.cullDistances);
    case Semantic::PointSize: return scalar(SlotPointSize);
    case Semantic::Layer: return scalar(SlotLayer);
    case Semantic::Viewport: return scalar(SlotViewport);
    case Semantic::PrimitiveId: return scalar(SlotPrimitiveId);
    case Semantic::SampleMask: return scalar(SlotSampleMask);
    case Semantic::PointCoord: return vector(SlotPointCoord);
    case Semantic::TessOuter: return vector(SlotTessLevelOuter);
    case Semantic::TessInner: return vector(SlotTessLevelInner);
    default: return noWord;
    }
}

std::vector<uint32_t> wordsOf(const Code &code, File file)
{
    std::vector<uint32_t> words(code.source.registers(file).size() * channelCount);
    for (uint32_t i = 0; i < words.size(); ++i)
        words[i] = wordOf(code, file, i / channelCount, i % channelCount);
    return words;
}

} // namespace

Code::Code(Source parsed, TgsiDriverState state) : source(std::move(parsed)), driver(std::move(state))
{
    inputWords = wordsOf(*this, File::Input);
    outputWords = wordsOf(*this, File::Output);
    decode(*this);
}

bool Code::hasRows(File file) const
{
    if (file == File::Input)
        return stage() == Stage::Vertex || stage() == Stage::Fragment;
    // The invocations of a control shader share their outputs.
    return file == File::Output ? stage() != Stage::TessControl : file <= File::Address;
}

} // namespace passlens::exec::gallium
