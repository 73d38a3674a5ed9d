#include "compiler/intel/select/selector.h"

#include <algorithm>

namespace passlens::intel {

namespace {

using enum RegType;

class TextureSelector
{
public:
    TextureSelector(Selector &selector, const Instruction &texture)
        : m_s(selector), m_texture(texture), m_dim(texture.attribute<Dim>(Attribute::Dim)),
          m_compares(has(TexSource::Comparator))
    {}

    void run()
    {
        const Opcode opcode = m_texture.opcode();
        if (has(TexSource::Projector) || has(TexSource::TextureDeref) || has(TexSource::MinLod) ||
            (opcode == Opcode::Txd && m_dim == Dim::Cube) ||
            (opcode != Opcode::Tg4 && has(TexSource::Offset) && !packedOffsets())) {
            return m_s.refuse(m_texture,
                              Message(TR_NOOP("Intel", "the Intel back end takes no pointer, projector, minimum level, "
                                                       "cube gradient or run-time offset for '{0}'"),
                                      m_texture.info().name));
        }
        if (m_compares)
            add(TexSource::Comparator, F);
        m_request.function = addArguments();
        m_request.parameter = packedOffsets().value_or(0);
        if (opcode == Opcode::Tg4 && !m_compares)
            m_request.parameter |= m_texture.attribute(Attribute::Component) << 16;
        bind();

        // A shorter reply leaves out the last channels.
        const bool wholeReply = opcode == Opcode::Tg4 || opcode == Opcode::QueryLevels;
        m_request.replyValues = wholeReply ? 4 : Selector::componentsRead(m_texture);
        const Operand reply = m_s.send(m_request).destination.as(givesFloats() ? F : D);
        m_s.defineAll(m_texture, opcode == Opcode::QueryLevels ? m_s.component(reply, 3) : reply);
    }

private:
    bool has(TexSource role) const { return m_texture.texSource(role) != nullptr; }
    Operands read(TexSource role, RegType type) const
    {
        return has(role) ? m_s.readAll(m_texture.texSource(role), type) : Operands{immediate(0, type)};
    }
    void add(const Operand &argument) { m_request.addresses.push_back(argument); }
    void add(const Operands &arguments)
    {
        m_request.addresses.insert(m_request.addresses.end(), arguments.begin(), arguments.end());
    }
    void add(TexSource role, RegType type) { add(read(role, type)); }
    bool omitsLod() const
    {
        return m_s.target().levelZeroSampling && read(TexSource::Lod, D).front() == immediateInt(0);
    }

    bool givesFloats() const
    {
        return (usesSampler(m_texture) || has(TexSource::Coord)) &&
               m_texture.attribute<BaseType>(Attribute::DataType) == BaseType::Float;
    }

    Operand index(TexSource offset, unsigned base) { return m_s.uniformIndex(read(offset, Ud).front(), base); }
    unsigned firstSurface() const { return m_s.layout.firstTexture + m_texture.attribute(Attribute::Texture); }
    Operand surface() { return index(TexSource::TextureOffset, firstSurface()); }

    void bind()
    {
        m_request.surface = surface();
        if (!usesSampler(m_texture))
            return;
        const unsigned sampler = m_texture.attribute(Attribute::Sampler);
        const bool sameIndex = m_request.surface.inRegisters() && m_texture.texSource(TexSource::SamplerOffset) ==
                                                                      m_texture.texSource(TexSource::TextureOffset);
        m_request.sampler = sameIndex
                                ? m_s.computeScalar(Op::Add, m_request.surface, immediate(sampler - firstSurface()))
                                : index(TexSource::SamplerOffset, sampler);
    }

    /// The header's four bits for each axis, if the offsets are constants that fit.
    std::optional<uint32_t> packedOffsets() const
    {
        uint32_t packed = 0;
        if (m_dim == Dim::Rect && usesSampler(m_texture))
            return packed; // They are added to the coordinates.
        unsigned shift = 8;
        for (const Operand &offset : read(TexSource::Offset, D)) {
            if (!offset.isImmediate() || offset.number + 8 > 15)
                return std::nullopt;
            packed |= (offset.number & 15) << shift;
            shift -= 4;
        }
        return packed;
    }

    Operands coordinates()
    {
        Operands coordinates = read(TexSource::Coord, F);
        if (m_dim == Dim::Cube)
            normaliseDirection(coordinates);
        // The sampler takes no offset with coordinates in texels.
        if (m_dim == Dim::Rect && has(TexSource::Offset)) {
            const Operands offsets = read(TexSource::Offset, D);
            for (size_t axis = 0; axis < std::min(offsets.size(), coordinates.size()); ++axis) {
                const Operand &offset = offsets[axis];
                coordinates[axis] = m_s.compute(Op::Add, coordinates[axis],
                                                offset.isImmediate() ? immediateFloat(float(int32_t(offset.number)))
                                                                     : m_s.convert(F, offset));
            }
        }
        return coordinates;
    }

    /// The sampler wants the largest component of a cube's direction to be 1 or -1.
    void normaliseDirection(Operands &direction)
    {
        Operand largest;
        for (unsigned axis = 0; axis < 3; ++axis) {
            Operand size = direction[axis];
            if (size.isImmediate())
                size.number &= 0x7FFFFFFF;
            else
                size.absolute = true;
            largest = axis == 0 ? size
                                : m_s.emit(Op::Sel, m_s.temporary(F), largest, size).testing(Condition::Ge).destination;
        }
        const Operand scale = m_s.compute(Op::Inv, largest);
        for (unsigned axis = 0; axis < 3; ++axis)
            direction[axis] = m_s.compute(Op::Mul, direction[axis], scale);
    }

    SamplerFunction addArguments()
    {
        switch (m_texture.opcode()) {
        case Opcode::Tex: add(coordinates()); return m_compares ? SampleCompare : Sample;
        case Opcode::Txb:
            add(TexSource::Bias, F);
            add(coordinates());
            return m_compares ? SampleBiasCompare : SampleBias;
        case Opcode::Txl: return addLod();
        case Opcode::Txd: return addGradients();
        case Opcode::Txf: return addFetch();
        case Opcode::TxfMs:
            add(TexSource::MsIndex, D);
            // Only the message with two control words reaches 16 samples. An uncompressed surface ignores them.
            add(Operands(m_s.target().wideSampleFetch ? 2 : 1, immediate(0)));
            add(TexSource::Coord, D);
            return m_s.target().wideSampleFetch ? FetchSampleWide : FetchSample;
        case Opcode::Lod: add(coordinates()); return QueryLod;
        case Opcode::Tg4: return addGather();
        case Opcode::TextureSamples: return QuerySamples;
        default: add(TexSource::Lod, D); return QuerySize;
        }
    }

    SamplerFunction addLod()
    {
        if (!omitsLod())
            add(TexSource::Lod, F);
        add(coordinates());
        if (omitsLod())
            return m_compares ? SampleLodZeroCompare : SampleLodZero;
        return m_compares ? SampleLodCompare : SampleLod;
    }

    /// The level of detail that the gradients select: the logarithm of the longer one, in texels.
    Operand lodOfGradients()
    {
        const unsigned axes = m_texture.texSource(TexSource::Ddx)->components();
        Operands size(axes, immediateFloat(1));
        if (m_dim != Dim::Rect) {
            const Operand reply = m_s.send({.kind = SendKind::Sample,
                                            .function = QuerySize,
                                            .surface = surface(),
                                            .addresses = {immediate(0)},
                                            .replyValues = axes})
                                      .destination;
            for (unsigned axis = 0; axis < axes; ++axis)
                size[axis] = m_s.convert(F, m_s.component(reply, axis));
        }
        const auto squaredLength = [&](TexSource role) {
            const Operands gradient = read(role, F);
            Operand sum;
            for (size_t axis = 0; axis < std::min(gradient.size(), size.size()); ++axis) {
                const Operand step = m_s.compute(Op::Mul, gradient[axis], size[axis]);
                sum = sum ? m_s.compute(Op::Mad, sum, step, step) : m_s.compute(Op::Mul, step, step);
            }
            return sum;
        };
        const Operand across = squaredLength(TexSource::Ddx);
        const Operand down = squaredLength(TexSource::Ddy);
        const Operand longer = m_s.emit(Op::Sel, m_s.temporary(F), across, down).testing(Condition::Ge).destination;
        return m_s.compute(Op::Mul, m_s.compute(Op::Log, longer), immediateFloat(0.5f));
    }

    SamplerFunction addGradients()
    {
        if (m_compares && !m_s.target().comparesWithGradients) {
            add(lodOfGradients());
            add(coordinates());
            return SampleLodCompare;
        }
        const Operands place = coordinates();
        const Operands across = read(TexSource::Ddx, F);
        const Operands down = read(TexSource::Ddy, F);
        for (size_t axis = 0; axis < place.size(); ++axis) {
            add(place[axis]);
            if (axis < std::min(across.size(), down.size()))
                add(Operands{across[axis], down[axis]});
        }
        return m_compares ? SampleGradientsCompare : SampleGradients;
    }

    SamplerFunction addFetch()
    {
        Operands place = read(TexSource::Coord, D);
        if (!omitsLod()) {
            const unsigned before = m_s.target().fetchLevelAfterV ? 2 : 1;
            place.resize(std::max<size_t>(place.size(), before), immediateInt(0));
            place.insert(place.begin() + before, read(TexSource::Lod, D).front());
        }
        add(place);
        return omitsLod() ? FetchLodZero : Fetch;
    }

    SamplerFunction addGather()
    {
        Operands place = coordinates();
        if (!packedOffsets()) {
            const Operands offsets = read(TexSource::Offset, D);
            place.insert(place.begin() + 2, offsets.begin(), offsets.end());
        }
        add(place);
        if (packedOffsets())
            return m_compares ? GatherCompare : Gather;
        return m_compares ? GatherOffsetsCompare : GatherOffsets;
    }

    Selector &m_s;
    const Instruction &m_texture;
    Dim m_dim;
    bool m_compares;
    Request m_request{.kind = SendKind::Sample};
};

} // namespace

void selectTexture(Selector &s, const Instruction &texture)
{
    TextureSelector(s, texture).run();
}

} // namespace passlens::intel
