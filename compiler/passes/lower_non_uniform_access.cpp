#include "compiler/ir/clone.h"
#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"
#include "compiler/passes/common/non_uniform_batches.h"
#include "compiler/passes/common/search.h"
#include "compiler/passes/common/textures.h"

#include <algorithm>

namespace passlens {
namespace {

/// The values from `first` to `last` include all that an index can have.
struct Bounds
{
    uint64_t first = 0;
    uint64_t last = UINT32_MAX;
};

/// Sees through the arithmetic that lowering a deref leaves.
Bounds boundsOf(Src scalar, int depth = 8)
{
    const Value *value = scalar.value;
    const unsigned component = scalar.swizzle[0];
    if (value->isConstant())
        return {value->constant()[component], value->constant()[component]};
    if (depth == 0 || !value->is(Category::Alu))
        return {};
    if (isVectorOpcode(value->opcode()))
        return boundsOf(value->aluSource(component), depth - 1);
    const auto source = [&](unsigned i) { return boundsOf(value->aluSource(i).channel(component), depth - 1); };
    switch (value->opcode()) {
    case Opcode::Mov: return source(0);
    case Opcode::Umin: return {0, std::min(source(0).last, source(1).last)};
    case Opcode::Iadd: {
        const Bounds a = source(0);
        const Bounds b = source(1);
        return a.last + b.last > UINT32_MAX ? Bounds() : Bounds{a.first + b.first, a.last + b.last};
    }
    case Opcode::Bcsel: {
        const Bounds a = source(1);
        const Bounds b = source(2);
        return {std::min(a.first, b.first), std::max(a.last, b.last)};
    }
    default: return {};
    }
}

/// A run-time index of a descriptor.
struct Index
{
    Value *value;
    uint32_t begin;
    uint32_t end;
};

/// The source of an intrinsic that picks its descriptor.
unsigned indexSource(const Instruction *access)
{
    return access->opcode() == Opcode::StoreSsbo ? 1 : 0;
}

/// 0 for an intrinsic without a descriptor.
uint32_t tableLength(const ShaderInfo &info, const Instruction *access)
{
    switch (access->opcode()) {
    case Opcode::LoadUbo: return info.numUbos;
    case Opcode::LoadSsbo:
    case Opcode::StoreSsbo:
    case Opcode::SsboAtomic:
    case Opcode::SsboAtomicSwap:
    case Opcode::GetSsboSize: return info.numSsbos;
    default: return access->info().has(Attribute::Format) ? info.numImages : 0;
    }
}

std::vector<Index> indicesOf(const ShaderInfo &info, const Instruction *access)
{
    std::vector<Index> indices;
    const auto add = [&](Value *value, uint32_t count) {
        if (!value || value->isConstant() || count == 0 || (!indices.empty() && indices[0].value == value))
            return;
        const Bounds bounds = boundsOf(value);
        const auto last = uint32_t(std::min<uint64_t>(bounds.last, count - 1));
        indices.push_back({value, std::min(uint32_t(bounds.first), last), last + 1});
    };
    if (access->is(Category::Texture)) {
        const uint32_t sampler = access->attribute(Attribute::Sampler);
        add(access->texSource(TexSource::TextureOffset), std::max(access->attribute(Attribute::Range), 1u));
        add(access->texSource(TexSource::SamplerOffset), std::max(info.numSamplers, sampler + 1) - sampler);
    } else {
        add(access->source(indexSource(access)), tableLength(info, access));
    }
    return indices;
}

void markUniform(Shader &shader, Instruction *access)
{
    shader.setAttribute(access, Attribute::Access, access->attribute(Attribute::Access) & ~AccessNonUniform);
}

/// Repeats one access so that each invocation runs it with indices that all active invocations share.
class UniformAccess
{
public:
    UniformAccess(Shader &shader, Instruction *access, std::vector<Index> indices)
        : m_b(shader), m_access(access), m_indices(std::move(indices)), m_chosen(m_indices.size())
    {}

    uint64_t copiesInSearch() const
    {
        uint64_t copies = 1;
        for (const Index &index : m_indices)
            copies *= index.end - index.begin;
        return copies;
    }

    /// Only a loop over the indices in use can take followers.
    void replace(bool canReadFirst, std::span<Instruction *const> followers)
    {
        m_followers = followers;
        m_b.startReplacing(m_access);
        m_method = !removeImplicitDerivatives() ? Method::VisitAll : canReadFirst ? Method::ReadFirst : Method::Search;
        if (Value *result = choose(0); m_access->hasValue())
            m_b.shader().replace(m_access, result);
        else
            m_b.shader().remove(m_access);
    }

private:
    enum class Method : uint8_t { ReadFirst, Search, VisitAll };

    /// A pixel's neighbours may be inactive in the control flow to come, so the gradients are taken before it. Says
    /// whether the access is free of implicit ones now.
    bool removeImplicitDerivatives()
    {
        const Opcode opcode = m_access->opcode();
        if (m_b.shader().stage() != Stage::Fragment || (opcode != Opcode::Tex && opcode != Opcode::Txb))
            return opcode != Opcode::Lod;
        TextureEditor editor(m_b, m_access);
        // No sampler message has room for the gradients of a shadow cube array.
        if (editor.dim() == Dim::Cube && m_access->attribute(Attribute::Array) && editor.source(TexSource::Comparator))
            return false;
        editor.project();
        Value *position = m_b.materialise(editor.position());
        Value *bias = editor.take(TexSource::Bias);
        Value *scale = bias ? m_b.alu(Opcode::Fexp2, {bias}) : nullptr;
        for (const TexSource role : {TexSource::Ddx, TexSource::Ddy}) {
            Value *gradient =
                m_b.load(role == TexSource::Ddx ? Opcode::Ddx : Opcode::Ddy, 32, position->components(), {position});
            editor.put(role, scale ? m_b.alu(Opcode::Fmul, {gradient, scale}) : gradient);
        }
        editor.become(Opcode::Txd);
        return true;
    }

    /// Builds the control flow for one index, around that for the later ones.
    Value *choose(size_t level)
    {
        if (level == m_indices.size())
            return copyAccess();
        switch (m_method) {
        case Method::ReadFirst: return loopOverUsed(level);
        case Method::Search: return search(level);
        default: return loopOverAll(level);
        }
    }

    /// Each round serves the invocations that have the index of the first that is left.
    Value *loopOverUsed(size_t level)
    {
        Value *index = m_indices[level].value;
        const Loop *loop = m_b.pushLoop();
        m_chosen[level] = m_b.intrinsic(Opcode::ReadFirstInvocation, {index});
        m_b.pushIf(m_b.alu(Opcode::Ieq, {m_chosen[level], index}));
        Value *result = choose(level + 1);
        for (Instruction *follower : m_followers) {
            m_b.shader().insert(follower, m_b.cursor());
            m_b.shader().setSource(follower->use(0), m_chosen[level]);
            markUniform(m_b.shader(), follower);
        }
        m_b.jump(Opcode::Break);
        m_b.pop(loop);
        return result;
    }

    Value *search(size_t level)
    {
        const Index &index = m_indices[level];
        return buildSearch(m_b, index.value, index.begin, index.end, [&](uint32_t number) {
            m_chosen[level] = m_b.constInt(number);
            return choose(level + 1);
        });
    }

    /// All invocations go through all descriptors together, so they keep their neighbours, and each keeps one result.
    Value *loopOverAll(size_t level)
    {
        const Index &index = m_indices[level];
        Value *begin = m_b.constInt(index.begin);
        Value *nothing = m_b.constant(32, m_access->components(), {});
        const Loop *loop = m_b.pushLoop();
        const TaggedSource firstCount[] = {{loop->blockBefore(), begin}};
        const TaggedSource firstKept[] = {{loop->blockBefore(), nothing}};
        Value *counter = m_chosen[level] = m_b.phi(loop->header(), 32, 1, firstCount);
        Value *kept = m_b.phi(loop->header(), 32, m_access->components(), firstKept);

        Value *result = choose(level + 1);
        result = m_b.alu(Opcode::Bcsel, {m_b.alu(Opcode::Ieq, {counter, index.value}), result, kept});
        Value *next = m_b.alu(Opcode::Iadd, {counter, m_b.constInt(1)});
        const If *exit = m_b.pushIf(m_b.alu(Opcode::Uge, {next, m_b.constInt(index.end)}));
        m_b.jump(Opcode::Break);
        m_b.shader().addSource(counter, next, exit->blockAfter()->id());
        m_b.shader().addSource(kept, result, exit->blockAfter()->id());
        m_b.pop(loop);
        return result;
    }

    Value *copyAccess()
    {
        Shader &shader = m_b.shader();
        Instruction *copy = Cloner(m_b).clone(m_access);
        markUniform(shader, copy);
        if (!copy->is(Category::Texture)) {
            shader.setSource(copy->use(indexSource(copy)), m_chosen[0]);
            return copy;
        }
        TextureEditor editor(m_b, copy);
        for (const TexSource role : {TexSource::TextureOffset, TexSource::SamplerOffset}) {
            const auto index = std::ranges::find(m_indices, editor.source(role), &Index::value);
            if (index == m_indices.end())
                continue;
            if (Value *chosen = m_chosen[size_t(index - m_indices.begin())]; chosen->isConstant())
                editor.fixOffset(role, *chosen->constantUint());
            else
                editor.put(role, chosen);
        }
        return copy;
    }

    Builder m_b;
    Instruction *m_access;
    std::vector<Index> m_indices;
    std::vector<Value *> m_chosen; ///< What stands for each index in the control flow that is being built.
    std::span<Instruction *const> m_followers;
    Method m_method = Method::Search;
};

bool run(Shader &shader, PassContext &context)
{
    constexpr uint64_t instructionsForEachCopy = 6;
    const bool canReadFirst = context.profile.readFirstInvocation;
    const std::vector<std::vector<Instruction *>> batches = batchNonUniformAccesses(shader, canReadFirst);
    bool progress = false;
    // Last access first: each splits its block, and the part after it is then short.
    for (auto batch = batches.rbegin(); batch != batches.rend(); ++batch) {
        Instruction *access = batch->front();
        std::vector<Index> indices = indicesOf(shader.info(), access);
        if (indices.empty())
            continue;
        UniformAccess uniform(shader, access, std::move(indices));
        if (!canReadFirst &&
            shader.instructionCount() + uniform.copiesInSearch() * instructionsForEachCopy > maxShaderInstructions) {
            refuse(
                context, access,
                {TR_NOOP("Pass", "searching for this descriptor takes the shader past the limit of {0} instructions"),
                 maxShaderInstructions});
            break;
        }
        uniform.replace(canReadFirst, std::span(*batch).subspan(1));
        progress = true;
    }
    return progress;
}

} // namespace

extern const Pass lowerNonUniformAccess = {
    "lower_non_uniform_access", run, NoAnalyses,
    TR_NOOP("Pass", "A hardware thread uses one descriptor at a time. Where its invocations may choose different ones, "
                    "the access is repeated in a loop for each index in use, or found by a search through all.")};

} // namespace passlens
