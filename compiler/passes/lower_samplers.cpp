#include "compiler/passes/common/derefs.h"
#include "compiler/passes/common/remarks.h"
#include "compiler/passes/common/textures.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens {
namespace {

/// The two tables that a texture instruction indexes.
struct Table
{
    TexSource deref;
    TexSource offset;
    Attribute base;
    uint32_t Variable::*first;
    std::string_view name;
};

constexpr Table textures{TexSource::TextureDeref, TexSource::TextureOffset, Attribute::Texture,
                         &Variable::driverLocation, "texture"};
constexpr Table samplers{TexSource::SamplerDeref, TexSource::SamplerOffset, Attribute::Sampler,
                         &Variable::samplerLocation, "sampler"};

/// What a chain of derefs comes to, within its variable's part of a table.
struct Handle
{
    Value *deref = nullptr;
    const Variable *variable = nullptr;
    uint32_t base = 0;
    Value *offset = nullptr; ///< Below `size`. Null if every index is a constant.
    uint32_t size = 1;
};

/// The members of a chain pick a run of handles, and its array indices are the digits of a position in that run.
Handle resolve(Builder &b, Value *deref)
{
    const Shader &shader = b.shader();
    const std::vector<Value *> path = derefPath(deref);
    const std::span links = std::span(path).subspan(1);
    HandleRun run;
    for (const Value *link : links) {
        if (link->opcode() == Opcode::DerefStruct)
            run.enterMember(shader.typeOf(link->source(0)), link->attribute(Attribute::Member));
        else
            run.enterArray(shader.typeOf(link->source(0)));
    }

    Offset position;
    uint32_t stride = run.count;
    for (const Value *link : links) {
        if (link->opcode() == Opcode::DerefArray) {
            stride /= std::max(shader.typeOf(link->source(0))->length, 1u);
            position.addIndex(b, link, stride);
        }
    }
    const Variable *variable = derefVariable(shader, deref);
    if (!position.indirect)
        return {deref, variable, run.base + position.constant};
    return {deref, variable, run.base, clampedIndex(b, position, run.count), run.count};
}

class SamplerLowering
{
public:
    SamplerLowering(Builder &builder, Instruction *texture, RemarkList &remarks)
        : m_b(builder), m_shader(builder.shader()), m_texture(texture), m_editor(builder, texture), m_remarks(remarks)
    {}

    void lower()
    {
        const Handle texture = takeHandle(textures, {});
        const Handle sampler = takeHandle(samplers, texture);
        if (texture.deref)
            m_shader.setAttribute(m_texture, Attribute::Range, texture.size);

        uint32_t access = m_texture->attribute(Attribute::Access);
        for (const Handle *handle : {&texture, &sampler})
            access |= handle->offset ? handle->variable->access & AccessNonUniform : 0;
        m_shader.setAttribute(m_texture, Attribute::Access,
                              accessWithIndex(access, texture.offset ? texture.offset : sampler.offset));

        explain(textures, texture);
        if (sampler.deref != texture.deref)
            explain(samplers, sampler);
        if (texture.deref && hasRoomForReason(m_shader))
            label(texture, sampler);
    }

private:
    /// A combined sampler has one offset for both tables.
    Handle takeHandle(const Table &table, const Handle &other)
    {
        Value *deref = m_editor.take(table.deref);
        if (!deref)
            return {};
        const Handle handle = deref == other.deref ? other : resolve(m_b, deref);
        m_shader.setAttribute(m_texture, table.base, handle.variable->*table.first + handle.base);
        if (handle.offset)
            m_editor.put(table.offset, handle.offset);
        return handle;
    }

    void explain(const Table &table, const Handle &handle)
    {
        if (!handle.deref)
            return;
        m_remarks.add([&] {
            const std::string chain = derefText(m_shader, handle.deref);
            const uint32_t base = m_texture->attribute(table.base);
            if (!handle.offset)
                return Message(TR_NOOP("Pass", "{0} is entry {1} of the {2} table."), chain, base, table.name);
            return Message(TR_NOOP("Pass", "{0} is one of {1} entries of the {2} table: the base is {3}, and the "
                                           "offset is %{4}, which is clamped to {5}."),
                           chain, handle.size, table.name, base, handle.offset->id(), handle.size - 1);
        });
    }

    std::string formula(const Table &table, const Handle &handle) const
    {
        return fmt::format("{} = {} {}{}", derefText(m_shader, handle.deref), table.name,
                           m_texture->attribute(table.base),
                           handle.offset ? fmt::format(" + %{}, size {}", handle.offset->id(), handle.size) : "");
    }

    void label(const Handle &texture, const Handle &sampler)
    {
        const bool isSeparate = sampler.deref && sampler.deref != texture.deref;
        m_shader.setReason(formula(textures, texture) + (isSeparate ? "; " + formula(samplers, sampler) : ""));
        m_shader.recordMade(texture.deref, m_texture);
        m_shader.setReason({});
    }

    Builder &m_b;
    Shader &m_shader;
    Instruction *m_texture;
    TextureEditor m_editor;
    RemarkList &m_remarks;
};

bool run(Shader &shader, PassContext &context)
{
    RemarkList remarks(context);
    constexpr Modes modes = modesOf(Mode::Uniform, Mode::FunctionTemp);
    return lowerAccesses(shader, context, modes, [&](Builder &b, Instruction *texture) -> Instruction * {
        if (!texture->is(Category::Texture))
            return nullptr;
        for (const Use &source : texture->sources()) {
            if (hasMode(source.value, ~modesOf(Mode::Uniform)))
                return refuse(context, texture,
                              {TR_NOOP("Pass", "'{0}' is a texture or sampler that is not a uniform, which is not "
                                               "supported"),
                               derefText(shader, source.value)});
        }
        SamplerLowering(b, texture, remarks).lower();
        return texture;
    });
}

} // namespace

extern const Pass lowerSamplers = {
    "lower_samplers", run, ControlFlowAnalyses,
    TR_NOOP("Pass",
            "Replaces the chain of struct members and arrays that leads to a texture or sampler by a constant "
            "base in the binding table, at most one run-time offset, and the size of the array that it indexes.")};

} // namespace passlens
