#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"
#include "compiler/passes/common/varyings.h"

namespace passlens {
namespace {

/// Lowers one access. It becomes two if it has more 32-bit words than its slot has left.
class AccessLowering
{
public:
    AccessLowering(Builder &builder, Instruction *access)
        : m_b(builder), m_access(access), m_variable(*derefVariable(builder.shader(), access->source(0))),
          m_type(builder.shader().typeOf(access->source(0)))
    {
        // lower_indirect_derefs has made constant every index that picks a component.
        const Shader &shader = m_b.shader();
        Value *deref = access->source(0);
        const bool isCompact = isCompactSlot(m_variable.varying.location) && m_variable.vertexType()->isArray();
        Value *vector = isCompact ? deref->source(0) : vectorDeref(shader, deref);
        const uint32_t last = shader.typeOf(vector)->length - 1;
        const uint32_t picked = vector == deref ? 0 : std::min(deref->source(1)->constantUint().value_or(0), last);
        m_firstWord = m_variable.varying.component + picked * m_type->wordsInScalar();

        const std::vector<Value *> path = derefPath(vector);
        m_vertex = m_variable.perVertex ? path[1]->source(1) : nullptr;
        m_offset = offsetAlong(m_b, std::span(path).subspan(m_vertex ? 2 : 1), Layout::Slots);
    }

    Instruction *lower()
    {
        const auto wordCount = uint32_t(m_type->wordCount());
        std::vector<Src> words;
        Instruction *part = nullptr;
        for (uint32_t first = 0; first < wordCount;) {
            const uint32_t count = std::min(wordCount - first, wordsInSlot - (m_firstWord + first) % wordsInSlot);
            if (m_access->hasValue()) {
                part = load(first, count);
                for (uint32_t i = 0; i < count; ++i)
                    words.push_back(Src(part).channel(i));
            } else if (Instruction *stored = store(first, count)) {
                part = stored;
            }
            first += count;
        }
        if (!part)
            m_b.shader().remove(m_access);
        if (m_access->hasValue() && m_type->bitSize() == 64)
            return m_b.fromWords(words, 64);
        return part ? part : m_access;
    }

private:
    Instruction *load(uint32_t first, uint32_t count)
    {
        if (m_variable.mode == Mode::ShaderOut)
            return emit(m_vertex ? Opcode::LoadPerVertexOutput : Opcode::LoadOutput, first, count);
        const bool isInterpolated = m_b.shader().stage() == Stage::Fragment && m_type->base == BaseType::Float &&
                                    m_variable.varying.interpolation != Interpolation::Flat;
        if (isInterpolated)
            return emit(Opcode::LoadInterpolatedInput, first, count, true);
        return emit(m_vertex ? Opcode::LoadPerVertexInput : Opcode::LoadInput, first, count);
    }

    Instruction *store(uint32_t first, uint32_t count)
    {
        uint32_t mask = 0;
        for (uint32_t i = 0; i < count; ++i)
            mask |= (m_access->attribute(Attribute::WriteMask) >> (first + i) / m_type->wordsInScalar() & 1) << i;
        if (mask == 0)
            return nullptr;
        Value *value = m_access->source(1);
        if (value->bitSize() == 64) {
            std::vector<Src> words;
            for (uint32_t i = 0; i < count; ++i)
                words.push_back(m_b.wordOf(value, first + i));
            value = m_b.vec(words);
        }
        Instruction *lowered =
            emit(m_vertex ? Opcode::StorePerVertexOutput : Opcode::StoreOutput, first, 0, false, value);
        m_b.shader().setAttribute(lowered, Attribute::WriteMask, mask);
        return lowered;
    }

    Value *barycentricWeights()
    {
        constexpr Opcode bySampling[] = {Opcode::LoadBarycentricPixel, Opcode::LoadBarycentricCentroid,
                                         Opcode::LoadBarycentricSample};
        const AttributeValue mode(Attribute::InterpMode, m_variable.varying.interpolation);
        switch (m_access->opcode()) {
        case Opcode::InterpDerefAtCentroid: return m_b.intrinsic(Opcode::LoadBarycentricCentroid, {}, {mode});
        case Opcode::InterpDerefAtSample:
            return m_b.intrinsic(Opcode::LoadBarycentricAtSample, {m_access->source(1)}, {mode});
        case Opcode::InterpDerefAtOffset:
            return m_b.intrinsic(Opcode::LoadBarycentricAtOffset, {m_access->source(1)}, {mode});
        default: return m_b.intrinsic(bySampling[size_t(m_variable.varying.sampling)], {}, {mode});
        }
    }

    /// Every such intrinsic has its sources in one order: value or weights, vertex, offset.
    Instruction *emit(Opcode opcode, uint32_t first, unsigned components, bool isInterpolated = false,
                      Value *stored = nullptr)
    {
        Offset offset = m_offset;
        offset.constant += (m_firstWord + first) / wordsInSlot;
        Value *slots = offset.indirect ? offset.total(m_b) : m_b.constInt(0);
        std::vector<Value *> sources{isInterpolated ? barycentricWeights() : stored, m_vertex, slots};
        std::erase(sources, nullptr);
        Instruction *lowered =
            m_b.make(opcode, components ? 32 : 0, components, unsigned(sources.size()),
                     {{Attribute::Location, m_variable.varying.location + (offset.indirect ? 0 : offset.constant)},
                      {Attribute::Component, (m_firstWord + first) % wordsInSlot},
                      {Attribute::Range, offset.indirect ? m_variable.vertexType()->slotCount() : 1}});
        for (unsigned i = 0; i < sources.size(); ++i)
            m_b.shader().setSource(lowered->use(i), sources[i]);
        return lowered;
    }

    Builder &m_b;
    Instruction *m_access;
    const Variable &m_variable;
    const Type *m_type;
    Value *m_vertex = nullptr;
    Offset m_offset;
    uint32_t m_firstWord = 0; ///< From the start of the slot that the offset names.
};

bool run(Shader &shader, PassContext &)
{
    const bool progress = rewriteInstructions(shader, [&](Builder &b, Instruction *access) -> Instruction * {
        const bool isVarying = accessedDeref(access, modesOf(Mode::ShaderIn, Mode::ShaderOut));
        return isVarying ? AccessLowering(b, access).lower() : nullptr;
    });
    if (progress)
        removeLowered(shader);
    return progress;
}

} // namespace

extern const Pass lowerIo = {
    "lower_io", run, ControlFlowAnalyses,
    TR_NOOP("Pass",
            "Turns derefs of inputs and outputs into loads and stores by location, and makes interpolation explicit.")};

} // namespace passlens
