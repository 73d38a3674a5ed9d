#include "compiler/tgsi/translate/stage_io.h"

#include <algorithm>

namespace passlens::tgsi {
namespace {

uint32_t verticesOf(const ShaderInfo &info, File file)
{
    if (info.stage == Stage::Geometry)
        return vertexCount(info.inputPrimitive);
    return file == File::Output && info.outputVertices > 0 ? info.outputVertices : maxPatchVertices;
}

Operand wholeRegister(Operand operand)
{
    operand.swizzle = identitySwizzle;
    return operand.masked(allChannels);
}

/// To a consumer with typed registers the position is a vec4 like the shader's own varyings. No other built-in is.
bool hasOwnType(uint32_t location)
{
    return isBuiltInSlot(location) && location != SlotPosition;
}

} // namespace

StageIo::StageIo(Emitter &emitter, Neighbours neighbours)
    : m_emitter(emitter), m_inputs(emitter, File::Input, neighbours.previous),
      m_outputs(emitter, File::Output, neighbours.next)
{}

bool StageIo::translate(const Instruction &instruction)
{
    // TGSI has no barycentric weights: the load that takes them says where it interpolates.
    if (!IoAccess::isOne(instruction))
        return instruction.info().has(Attribute::InterpMode);
    const IoAccess access{instruction};
    if (access.isStore())
        store(access);
    else if (access.file() == File::Input && levelSemantic(access.location()))
        loadLevels(access);
    else if (access.isIndexed() && !varyingsOf(access).canIndex())
        searchInputs(access);
    else
        load(access);
    return true;
}

/// Loads the address registers that an access needs. Of the result only the dimension and the addresses count.
Operand StageIo::indicesOf(const IoAccess &access)
{
    Operand indices;
    if (const Scalar vertex{access.vertex()}; vertex.value) {
        // A vertex past the end is undefined, but a consumer may refuse a constant that names one.
        if (const std::optional<uint32_t> constant = vertex.constant())
            indices.dimension = uint16_t(std::min(*constant, verticesOf(m_emitter.shader().info(), access.file()) - 1));
        else
            indices.dimensionAddress = m_emitter.loadAddress(DimensionAddress, vertex);
    }
    if (access.isIndexed())
        indices.address = m_emitter.loadAddress(RegisterAddress, access.offset());
    return indices;
}

/// The register and channel of each component that an access touches.
Channels StageIo::locate(const IoAccess &access, uint32_t location, const Operand &indices, bool ofCopy) const
{
    const Varyings &varyings = varyingsOf(access);
    Channels channels;
    forEachChannel(access.components(), [&](unsigned component) {
        Operand &place = channels[component];
        place = ofCopy ? varyings.findCopy(location, access.component() + component)
                       : varyings.find(location, access.component() + component);
        place.address = indices.address;
        place.dimension = indices.dimension;
        place.dimensionAddress = indices.dimensionAddress;
    });
    return channels;
}

Operand StageIo::isElement(const IoAccess &access, uint32_t element)
{
    return m_emitter.compute(Op::Useq, 1, {m_emitter.read(access.offset()), m_emitter.immediate(element)}).channel(0);
}

void StageIo::load(const IoAccess &load)
{
    Channels channels = read(load, load.location(), indicesOf(load));
    // Other invocations write outputs too, so a read of one must stay where it is.
    const bool pinned = load.file() == File::Output ||
                        (m_emitter.profile().typedRegisters && hasOwnType(load.location()) && !load.isInterpolated());
    if (!pinned && !channels[0].isIndirect())
        return m_emitter.bind(load.instruction, m_emitter.gathered(channels));
    for (Operand &channel : channels)
        channel.pinned = pinned;
    m_emitter.gather(m_emitter.define(load.instruction), channels);
}

void StageIo::loadLevels(const IoAccess &load)
{
    const Operand levels = m_emitter.builtIn(File::SystemValue, levelSemantic(load.location()));
    m_emitter.bindBuiltIn(load.instruction, levels.channels(load.component(), load.instruction.components()));
}

/// A variable index as one selection for each element.
void StageIo::searchInputs(const IoAccess &load)
{
    Operand found = m_emitter.gathered(read(load, load.location(), {}));
    for (uint32_t element = 1; element < load.range(); ++element) {
        const Operand value = m_emitter.gathered(read(load, load.location() + element, {}));
        found = m_emitter.compute(Op::Ucmp, load.components(), {isElement(load, element), value, found});
    }
    m_emitter.bind(load.instruction, found);
}

Channels StageIo::read(const IoAccess &load, uint32_t location, const Operand &indices)
{
    const bool hasCopy = varyingsOf(load).findCopy(location, load.component()).file != File::None;
    Channels channels = locate(load, location, indices, hasCopy);
    if (!load.isInterpolated())
        return channels;
    Operand input;
    Operand interpolated;
    forEachChannel(load.components(), [&](unsigned component) {
        if (!input.sameRegister(channels[component])) {
            input = wholeRegister(channels[component]);
            interpolated = interpolate(load, location, input);
        }
        channels[component] = interpolated.channel(channels[component].swizzle[0]);
    });
    return channels;
}

/// The input itself if it is declared with the sampling that the load wants.
Operand StageIo::interpolate(const IoAccess &load, uint32_t location, const Operand &input)
{
    const Value *weights = load.instruction.source(0);
    constexpr Opcode bySampling[] = {Opcode::LoadBarycentricPixel, Opcode::LoadBarycentricCentroid,
                                     Opcode::LoadBarycentricSample};
    if (weights->opcode() == bySampling[size_t(m_inputs.sampling(location))])
        return input;
    if (isDistanceSlot(location) && m_emitter.profile().typedRegisters) {
        m_emitter.refuse(TR_NOOP("Tgsi", "virglrenderer cannot interpolate a clip or cull distance at a chosen place "
                                         "(typed_registers)"));
    }
    const auto at = [&](Op op, const Operand &where) { return m_emitter.compute(op, allChannels, {input, where}); };
    switch (weights->opcode()) {
    case Opcode::LoadBarycentricPixel: return at(Op::InterpOffset, m_emitter.immediate(0).masked(0b11));
    case Opcode::LoadBarycentricCentroid: return m_emitter.compute(Op::InterpCentroid, allChannels, {input});
    case Opcode::LoadBarycentricSample:
        return at(Op::InterpSample, m_emitter.builtIn(File::SystemValue, "SAMPLEID").channel(0));
    case Opcode::LoadBarycentricAtSample: return at(Op::InterpSample, m_emitter.read(weights->source(0)));
    case Opcode::LoadBarycentricAtOffset: return at(Op::InterpOffset, m_emitter.read(weights->source(0)));
    default:
        m_emitter.refuse(TR_NOOP("Tgsi", "TGSI cannot interpolate with barycentric weights that are computed"));
        return input;
    }
}

void StageIo::store(const IoAccess &store)
{
    const uint32_t location = store.location();
    if ((location == SlotLayer || location == SlotViewport) && m_emitter.profile().typedRegisters &&
        m_emitter.shader().stage() != Stage::Geometry) {
        m_emitter.refuse(TR_NOOP("Tgsi", "virglrenderer takes the layer and the viewport index only from a geometry "
                                         "shader (typed_registers)"));
    }
    if (!store.isIndexed() || m_outputs.canIndex()) {
        const Operand indices = indicesOf(store);
        write(store, location, locate(store, location, indices));
        write(store, NoSlot, locate(store, location, indices, true));
        return;
    }
    // A variable index as one test for each element.
    for (uint32_t element = 0; element < store.range(); ++element) {
        m_emitter.emit(Op::Uif, {}, {isElement(store, element)});
        write(store, location + element, locate(store, location + element, {}));
        m_emitter.emit(Op::EndIf);
    }
}

void StageIo::write(const IoAccess &store, uint32_t location, const Channels &places)
{
    const Operand value = m_emitter.read(store.instruction.source(0));
    // Only distances can straddle two registers.
    for (Mask left = store.components(); left;) {
        const Operand output = wholeRegister(places[std::countr_zero(left)]);
        Channels channels;
        forEachChannel(left, [&](unsigned component) {
            if (places[component].sameRegister(output)) {
                channels[places[component].swizzle[0]] = value.channel(component);
                left &= ~(1 << component);
            }
        });
        if (m_emitter.profile().typedRegisters && hasOwnType(location))
            writeTyped(output, location, channels);
        else if (output.file != File::None)
            m_emitter.gather(output, channels);
    }
}

/// Such a consumer takes the tessellation levels only one by one, and the distances only as whole registers.
void StageIo::writeTyped(Operand output, uint32_t location, const Channels &channels)
{
    output.pinned = true;
    if (!isDistanceSlot(location)) {
        for (unsigned place = 0; place < channelCount; ++place) {
            if (channels[place].file != File::None)
                m_emitter.emit(Op::Mov, output.masked(1 << place), {channels[place]});
        }
        return;
    }
    auto found = std::ranges::find(m_collectors, output.index, &std::pair<uint32_t, Operand>::first);
    if (found == m_collectors.end())
        found = m_collectors.emplace(found, output.index, m_emitter.temporary(allChannels, true));
    m_emitter.gather(found->second, channels);
    m_emitter.emit(Op::Mov, output, {found->second});
}

} // namespace passlens::tgsi
