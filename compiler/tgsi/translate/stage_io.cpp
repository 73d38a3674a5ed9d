#include "compiler/tgsi/translate/stage_io.h"

#include <algorithm>

namespace passlens::tgsi {
namespace {

const char *systemValueSemantic(Opcode opcode)
{
    switch (opcode) {
    case Opcode::LoadVertexId: return "VERTEXID";
    case Opcode::LoadInstanceId: return "INSTANCEID";
    case Opcode::LoadBaseInstance: return "BASEINSTANCE";
    case Opcode::LoadSampleId: return "SAMPLEID";
    case Opcode::LoadSamplePos: return "SAMPLEPOS";
    case Opcode::LoadSampleMaskIn: return "SAMPLEMASK";
    case Opcode::LoadHelperInvocation: return "HELPER_INVOCATION";
    case Opcode::LoadLocalInvocationId: return "THREAD_ID";
    case Opcode::LoadWorkgroupId: return "BLOCK_ID";
    case Opcode::LoadNumWorkgroups: return "GRID_SIZE";
    default: return nullptr;
    }
}

uint32_t locationOf(const Instruction &access)
{
    return access.attribute(Attribute::Location) + Scalar{offsetOf(access)}.constant().value_or(0);
}

/// The register and channel of each component that an access touches.
Channels locate(const Varyings &varyings, const Instruction &access, uint32_t location, Address address,
                Mask components)
{
    Channels channels;
    forEachChannel(components, [&](unsigned component) {
        const Varyings::Place place = varyings.find(location, access.attribute(Attribute::Component) + component);
        channels[component] = place.whole.channel(place.channel);
        channels[component].address = address;
    });
    return channels;
}

} // namespace

StageIo::StageIo(Emitter &emitter)
    : m_emitter(emitter), m_inputs(emitter, File::Input), m_outputs(emitter, File::Output)
{}

bool StageIo::translate(const Instruction &instruction)
{
    switch (instruction.opcode()) {
    case Opcode::LoadInput:
    case Opcode::LoadInterpolatedInput: loadInput(instruction); return true;
    case Opcode::StoreOutput:
        if (m_outputs.canIndex() || Scalar{offsetOf(instruction)}.constant())
            storeOutput(instruction, locationOf(instruction), addressOf(instruction));
        else
            searchOutputs(instruction);
        return true;
    case Opcode::LoadFragCoord:
        m_emitter.bind(instruction, m_emitter.builtIn(File::Input, "POSITION, LINEAR"));
        return true;
    case Opcode::LoadFrontFace:
        m_emitter.emit(Op::Fslt, m_emitter.define(instruction),
                       {m_emitter.immediate(0), m_emitter.builtIn(File::Input, "FACE, CONSTANT").channel(0)});
        return true;
    default: break;
    }
    if (const char *semantic = systemValueSemantic(instruction.opcode())) {
        bindBuiltIn(instruction, m_emitter.builtIn(File::SystemValue, semantic));
        return true;
    }
    // TGSI has no barycentric weights: the load that takes them says where it interpolates.
    return instruction.info().has(Attribute::InterpMode);
}

Address StageIo::addressOf(const Instruction &access)
{
    const Scalar offset{offsetOf(access)};
    return offset.constant() ? NoAddress : m_emitter.loadAddress(RegisterAddress, offset);
}

void StageIo::loadInput(const Instruction &load)
{
    const Mask components = firstChannels(load.components());
    Channels channels = locate(m_inputs, load, locationOf(load), addressOf(load), components);
    if (load.opcode() == Opcode::LoadInterpolatedInput) {
        Operand input;
        Operand interpolated;
        forEachChannel(components, [&](unsigned component) {
            if (!input.sameRegister(channels[component])) {
                input = channels[component].masked(allChannels);
                input.swizzle = identitySwizzle;
                interpolated = interpolate(load, input);
            }
            channels[component] = interpolated.channel(channels[component].swizzle[0]);
        });
    }

    const Operand source = m_emitter.gathered(channels);
    if (source.isIndirect())
        m_emitter.emit(Op::Mov, m_emitter.define(load), {source});
    else if (locationOf(load) >= SlotPosition && load.opcode() == Opcode::LoadInput)
        bindBuiltIn(load, source);
    else
        m_emitter.bind(load, source);
}

/// The input itself if it is declared with the sampling that the load wants.
Operand StageIo::interpolate(const Instruction &load, const Operand &input)
{
    const Value *weights = load.source(0);
    const Sampling declared = m_inputs.sampling(locationOf(load));
    const auto at = [&](Op op, const Operand &where) { return m_emitter.compute(op, allChannels, {input, where}); };
    switch (weights->opcode()) {
    case Opcode::LoadBarycentricPixel:
        return declared == Sampling::Pixel ? input : at(Op::InterpOffset, m_emitter.immediate(0).masked(0b11));
    case Opcode::LoadBarycentricCentroid:
        return declared == Sampling::Centroid ? input : m_emitter.compute(Op::InterpCentroid, allChannels, {input});
    case Opcode::LoadBarycentricSample:
        return declared == Sampling::Sample
                   ? input
                   : at(Op::InterpSample, m_emitter.builtIn(File::SystemValue, "SAMPLEID").channel(0));
    case Opcode::LoadBarycentricAtSample: return at(Op::InterpSample, m_emitter.read(weights->source(0)));
    case Opcode::LoadBarycentricAtOffset: return at(Op::InterpOffset, m_emitter.read(weights->source(0)));
    default:
        m_emitter.refuse(TR_NOOP("Tgsi", "TGSI cannot interpolate with barycentric weights that are computed"));
        return input;
    }
}

/// A variable index as one test for each element.
void StageIo::searchOutputs(const Instruction &store)
{
    for (uint32_t element = 0; element < store.attribute(Attribute::Range); ++element) {
        const Operand chosen =
            m_emitter.compute(Op::Useq, 1, {m_emitter.read(offsetOf(store)), m_emitter.immediate(element)});
        m_emitter.emit(Op::Uif, {}, {chosen});
        storeOutput(store, locationOf(store) + element, NoAddress);
        m_emitter.emit(Op::EndIf);
    }
}

void StageIo::storeOutput(const Instruction &store, uint32_t location, Address address)
{
    const Operand value = m_emitter.read(store.source(0));
    const bool typed = m_emitter.profile().typedRegisters;
    auto left = store.attribute<Mask>(Attribute::WriteMask);
    const Channels places = locate(m_outputs, store, location, address, left);

    // Only distances can straddle two registers.
    while (left) {
        Operand output = places[std::countr_zero(left)];
        Channels channels;
        forEachChannel(left, [&](unsigned component) {
            if (places[component].sameRegister(output)) {
                channels[places[component].swizzle[0]] = value.channel(component);
                left &= ~(1 << component);
            }
        });
        output.swizzle = identitySwizzle;
        output.pinned = typed && location > SlotPosition;
        m_emitter.gather(typed && isCompactSlot(location) ? collectorOf(output) : output, channels);
    }
}

/// A consumer that keeps the distances in an array of floats takes their registers only whole.
Operand StageIo::collectorOf(const Operand &output)
{
    const auto found =
        std::ranges::find_if(m_collectors, [&](const Collector &each) { return each.output.sameRegister(output); });
    if (found != m_collectors.end())
        return found->temporary;
    m_collectors.push_back({output.masked(allChannels), m_emitter.temporary(allChannels, true)});
    return m_collectors.back().temporary;
}

void StageIo::finish()
{
    for (const Collector &collector : m_collectors)
        m_emitter.emit(Op::Mov, collector.output, {collector.temporary});
}

void StageIo::bindBuiltIn(const Value &value, Operand source)
{
    if (!m_emitter.profile().typedRegisters)
        return m_emitter.bind(value, source);
    source.pinned = true;
    m_emitter.emit(Op::Mov, m_emitter.define(value), {source});
}

} // namespace passlens::tgsi
