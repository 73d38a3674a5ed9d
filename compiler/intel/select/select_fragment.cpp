#include "compiler/intel/select/stage_code.h"
#include "compiler/ir/derivatives.h"

namespace passlens::intel {

namespace {

using enum RegType;

/// The four floats a, b, unused and c of one component of an input, which is a * x + b * y + c.
Operand planeOf(Selector &s, const Instruction &load, unsigned index)
{
    const uint32_t location = slotOf(s, load);
    const unsigned dword = dwordInSlot(location, load.attribute(Attribute::Component) + index);
    return general(s.layout.inputs[location] + dword / 2, F).element(dword % 2 * 4);
}

/// The hardware gives, and pln takes, both weights of eight channels and then both of the next eight.
Operand interleavedWeight(const Selector &s, Operand pairs, unsigned axis)
{
    return pairs.plusBytes(axis * registerBytes).with(s.program().width > 8 ? Region{16, 8, 1} : Region{});
}

/// Where a Pln instruction finds a weight. Without pln it becomes mads, which want plain vectors.
Operand weightForPlane(const Selector &s, Operand pairs, unsigned axis)
{
    return s.target().pln ? interleavedWeight(s, pairs, axis) : s.component(pairs, axis);
}

void defineWeights(Selector &s, const Instruction &load, Operand pairs)
{
    bool staysInterleaved = s.target().pln;
    for (const Use *use : load.uses())
        staysInterleaved &= use->user->opcode() == Opcode::LoadInterpolatedInput;
    const Operand plain = staysInterleaved || s.program().width == 8 ? Operand{} : s.temporary(F, 2);
    for (unsigned axis = 0; axis < 2; ++axis) {
        const Operand weight = interleavedWeight(s, pairs.as(F), axis);
        s.define({&load, axis}, plain ? s.emit(Op::Mov, s.component(plain, axis), weight).destination : weight);
    }
}

void interpolate(Selector &s, const Instruction &load)
{
    const Operands weights = s.readAll(load.source(0), F);
    Operand pairs = weights[0].with({});
    if (!pairs.isPlainVector() || weights != Operands{weightForPlane(s, pairs, 0), weightForPlane(s, pairs, 1)}) {
        pairs = s.temporary(F, 2);
        for (unsigned axis = 0; axis < 2; ++axis) {
            const Operand place = weightForPlane(s, pairs, axis);
            s.inGroups(8, [&](unsigned first) {
                s.emit(Op::Mov, place.fromChannel(first).with({}), weights[axis].fromChannel(first));
            });
        }
    }
    for (unsigned index = 0; index < Selector::componentsRead(load); ++index)
        s.define({&load, index}, s.compute(Op::Pln, planeOf(s, load, index), pairs));
}

Request interpolation(const Instruction &load, InterpolateFlag where)
{
    const bool linear = load.attribute<Interpolation>(Attribute::InterpMode) == Interpolation::NoPerspective;
    return {
        .kind = SendKind::Interpolate, .function = uint8_t(where | (linear ? InterpolateLinear : 0)), .replyValues = 2};
}

/// The pixel interpolator takes offsets in sixteenths of a pixel, from -8 to 7.
void weightsAtOffset(Selector &s, const Instruction &load)
{
    Request request = interpolation(load, InterpolateAtOffsets);
    for (const Operand &offset : s.readAll(load.source(0), F)) {
        const Operand sixteenths = s.convert(D, s.compute(Op::Mul, offset, immediateFloat(16)));
        request.addresses.push_back(
            s.emit(Op::Sel, s.temporary(D), sixteenths, immediateInt(7)).testing(Condition::Lt).destination);
    }
    defineWeights(s, load, s.send(request).destination);
}

/// A message names one sample for all channels, so a loop serves each number that some channel asks for.
void weightsAtSample(Selector &s, const Instruction &load)
{
    const Operand sample = s.read(load, 0);
    Request request = interpolation(load, InterpolateAtSample);
    if (sample.isUniform()) {
        request.surface = sample.isImmediate() ? immediate(sample.number << 4 & 0xFF)
                                               : s.computeScalar(Op::Shl, sample, immediate(4));
        return defineWeights(s, load, s.send(request).destination);
    }
    forEachValue(s, sample, [&](Operand chosen) {
        request.surface = s.computeScalar(Op::Shl, chosen, immediate(4));
        defineWeights(s, load, s.send(request).destination);
    });
}

/// The payload has a byte for each axis of each channel, in sixteenths of a pixel.
Operand samplePosition(Selector &s, unsigned axis)
{
    const Operand bytes = general(s.layout.samplePositions, Ub).plusElements(axis).with(everyOtherRegion);
    return s.compute(Op::Mul, s.convert(F, bytes), immediateFloat(1.0f / 16));
}

void fragmentCoordinate(Selector &s, const Instruction &load)
{
    // r1 has the top left pixel of each quad; these are the four pixels' distances from it.
    constexpr uint32_t withinQuad[] = {0x10101010, 0x11001100};
    for (unsigned axis = 0; axis < 2; ++axis) {
        const Operand corners = general(1, Uw).plusElements(4 + axis).with({2, 4, 0});
        const Operand pixel = s.convert(F, s.compute(Op::Add, corners, immediate(withinQuad[axis], V)));
        s.define({&load, axis},
                 s.compute(Op::Add, pixel, s.layout.perSample ? samplePosition(s, axis) : immediateFloat(0.5f)));
    }
    s.define({&load, 2}, general(s.layout.sourceDepth, F));
    s.define({&load, 3}, s.compute(Op::Inv, general(s.layout.sourceW, F)));
}

Operand sampleId(Selector &s)
{
    if (!s.target().sampleIdsInPayload) {
        // The quads are consecutive samples of the same pixels, and bits 7:6 of r0.0 give the first pair.
        const Operand pair = s.computeScalar(Op::And, general(0).element(0), immediate(0xC0));
        const Operand quads = s.emitUnmasked(8, Op::Mov, s.newRegisters(1, Uw), immediate(0x32103210, V)).destination;
        return s.compute(Op::Add, s.computeScalar(Op::Shr, pair, immediate(5)), quads.with({1, 4, 0}));
    }
    // r1.0 has four bits for each quad.
    const Operand shifted =
        s.emit(Op::Shr, s.temporary(Uw), general(1, Ub).with({1, 8, 0}), immediate(0x44440000, V)).destination;
    return s.emit(Op::And, s.temporary(Ud), shifted, immediate(0xF, Uw)).destination;
}

Operand coverage(Selector &s)
{
    const Operand mask = general(s.layout.coverageMask);
    return s.layout.perSample ? s.compute(Op::And, mask, s.compute(Op::Shl, immediate(1), sampleId(s))) : mask;
}

/// A quad's channels are top left, top right, bottom left and bottom right.
Operand derivative(Selector &s, Opcode opcode, Operand value)
{
    if (value.isUniform())
        return immediateFloat(0);
    if (opcode != Opcode::DdyFine) {
        const Operand from = value.with(opcode == Opcode::DdxFine ? Region{2, 2, 0} : Region{4, 4, 0});
        return s.compute(Op::Add, from.plusElements(opcode == Opcode::Ddy ? 2 : 1), from.negated());
    }
    // No region repeats pairs in each of several quads.
    const Operand result = s.temporary(F);
    for (unsigned quad = 0; quad < s.program().width; quad += 4) {
        const Operand top = value.plusElements(quad).with({0, 2, 1});
        s.emit(Op::Add, result.plusElements(quad), top.plusElements(2), top.negated()).runOn({4, uint8_t(quad)});
    }
    return result;
}

/// For the system values of one component.
Operand systemValue(Selector &s, Opcode opcode)
{
    switch (opcode) {
    case Opcode::LoadFrontFace: {
        const Operand word = general(0, W).element(s.target().backFaceWord);
        return s.compute(Op::Not, s.emit(Op::Asr, s.temporary(D), word, immediate(15, W)).destination);
    }
    case Opcode::LoadSampleId: return sampleId(s);
    case Opcode::LoadSampleMaskIn: return coverage(s);
    case Opcode::LoadHelperInvocation:
        return s.emit(Op::Sel, s.temporary(D), immediateInt(0), immediateInt(-1)).when(LivePixelFlag).destination;
    default: return {};
    }
}

void appendColour(Selector &s, uint32_t slot, Operands &data)
{
    for (const Selector::Output &output : s.outputs[slot]) {
        data.push_back(output.value);
        if (output.value)
            s.setProvenance(output.provenance);
    }
}

void writeTarget(Selector &s, uint32_t target, bool oneOfSeveral)
{
    const bool dualSource = target == 0 && s.layout.outputMasks[SlotDualSource] != 0;
    const bool needsHeader = (s.target().targetIndex == TargetIndex::InHeader && (dualSource || oneOfSeveral)) ||
                             (s.target().killNeedsHeader && s.layout.terminates);
    const bool isNull = s.layout.outputMasks[target] == 0 && !dualSource;
    Request request{.kind = SendKind::TargetWrite,
                    .function = uint8_t((dualSource ? TargetDualSource : 0) | (needsHeader ? TargetNeedsHeader : 0) |
                                        (isNull ? TargetIsNull : 0)),
                    .surface = immediate(target)};
    if (s.layout.outputMasks[SlotSampleMask] != 0) {
        // The message has 16 bits for each channel.
        const Operand mask = s.outputs[SlotSampleMask][0].value;
        request.data.push_back(mask.inRegisters() ? mask.half(Uw, 0) : immediate(mask.number & 0xFFFF, Uw));
    }
    appendColour(s, target, request.data);
    if (dualSource)
        appendColour(s, SlotDualSource, request.data);
    if (s.layout.outputMasks[SlotFragDepth] != 0)
        request.data.push_back(s.outputs[SlotFragDepth][0].value);
    Inst &write = s.send(request);
    if (s.layout.terminates)
        write.when(LivePixelFlag);
}

bool selectLoad(Selector &s, const Instruction &instruction)
{
    const auto defineEach = [&](auto make) {
        for (unsigned index = 0; index < instruction.components(); ++index)
            s.define({&instruction, index}, make(index));
    };
    switch (instruction.opcode()) {
    case Opcode::LoadInput:
        defineEach([&](unsigned index) { return planeOf(s, instruction, index).element(3).as(Ud); });
        break;
    case Opcode::LoadInterpolatedInput: interpolate(s, instruction); break;
    case Opcode::LoadBarycentricPixel:
    case Opcode::LoadBarycentricCentroid:
    case Opcode::LoadBarycentricSample:
        defineWeights(s, instruction, general(s.layout.barycentrics[barycentricIndex(instruction)]));
        break;
    case Opcode::LoadBarycentricAtOffset: weightsAtOffset(s, instruction); break;
    case Opcode::LoadBarycentricAtSample: weightsAtSample(s, instruction); break;
    case Opcode::LoadFragCoord: fragmentCoordinate(s, instruction); break;
    case Opcode::LoadSamplePos: defineEach([&](unsigned axis) { return samplePosition(s, axis); }); break;
    case Opcode::Ddx:
    case Opcode::Ddy:
    case Opcode::DdxFine:
    case Opcode::DdyFine:
        defineEach([&](unsigned index) {
            return derivative(s, instruction.opcode(), s.read({instruction.source(0), index}, F));
        });
        break;
    default: {
        const Operand value = systemValue(s, instruction.opcode());
        s.define({&instruction}, value);
        return bool(value);
    }
    }
    return true;
}

void storeOutput(Selector &s, const Instruction &store)
{
    holdFinalOutput(s, store);
    if (const uint32_t slot = slotOf(s, store); slot >= maxTargets && slot < SlotFragDepth) {
        s.refuse(store, Message(TR_NOOP("Intel", "an output is at location {0}, and there are only {1} render targets"),
                                slot, maxTargets));
    }
}

void emitTargetWrites(Selector &s)
{
    std::vector<uint32_t> targets;
    for (uint32_t location = 0; location < maxTargets; ++location) {
        if (s.layout.outputMasks[location] != 0)
            targets.push_back(location);
    }
    if (targets.empty())
        targets.push_back(0); // Only a write can end the thread, and the depth test waits for it.
    for (const uint32_t target : targets)
        writeTarget(s, target, targets.back() != 0);
}

class FragmentCode : public StageCode
{
public:
    explicit FragmentCode(Selector &selector) : m_s(selector), m_derivativesAhead(selector.layout.derivatives) {}

    void begin() override
    {
        if (m_s.layout.tracksLivePixels)
            m_s.emitUnmasked(1, Op::Mov, special(File::Flag, Uw, LivePixelFlag), general(1, Uw).element(14));
    }

    void passTexture(const Instruction &texture) override { m_derivativesAhead -= takesDerivative(texture.opcode()); }

    bool select(const Instruction &instruction) override
    {
        m_derivativesAhead -= takesDerivative(instruction.opcode());
        switch (instruction.opcode()) {
        case Opcode::Terminate:
        case Opcode::TerminateIf:
        case Opcode::Demote: discard(instruction); return true;
        case Opcode::StoreOutput: storeOutput(m_s, instruction); return true;
        default: return selectLoad(m_s, instruction);
        }
    }

    void end() override
    {
        if (m_s.layout.terminates)
            m_s.emitBranch(Op::Resume, 0);
        emitTargetWrites(m_s);
    }

private:
    /// Clears the pixels' bits in the live mask, and halts the channels that are of no more use.
    void discard(const Instruction &discard)
    {
        const bool conditional = discard.opcode() == Opcode::TerminateIf;
        if (conditional) {
            emitTest(m_s, {discard.source(0), 0}, true).when(LivePixelFlag);
        } else {
            const Operand any = general(0).element(0);
            m_s.emit(Op::Cmp, nullRegister(), any, any).testing(Condition::Ne).flag = LivePixelFlag;
        }

        const bool inLoop = discard.block()->enclosingLoop() != nullptr;
        if (inLoop && discard.opcode() != Opcode::Demote) {
            // A discarded pixel that ran on as a helper might never leave the loop. The other helpers stay.
            const bool inverted = conditional && m_s.loadFlag({discard.source(0), 0});
            Inst &halt = m_s.emitBranch(Op::Halt, m_s.newConstruct());
            if (conditional)
                halt.when(ConditionFlag, inverted);
        } else {
            const bool helps = (inLoop ? m_s.layout.derivatives : m_derivativesAhead) != 0;
            m_s.emitBranch(Op::Halt, m_s.newConstruct()).when(LivePixelFlag, true).predicate =
                helps ? Predicate::AnyInQuad : Predicate::Channel;
        }
    }

    Selector &m_s;
    unsigned m_derivativesAhead;
};

} // namespace

std::unique_ptr<StageCode> fragmentCode(Selector &s)
{
    return std::make_unique<FragmentCode>(s);
}

} // namespace passlens::intel
