#include "compiler/exec/program/reflection.h"

#include "compiler/exec/program/program_uniforms.h"
#include "compiler/input/input.h"
#include "compiler/pipeline/compilation.h"
#include "compiler/pipeline/history.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens::exec {
namespace {

constexpr uint64_t maxBufferBytes = 64 << 20;
/// Beyond these, the rest of an array of structs has no names, and stays zero.
constexpr size_t maxNumbers = 1 << 16;

bool isNumber(const Type *type)
{
    return type->isVector() || type->kind == Type::Kind::Matrix;
}

uint32_t lengthOf(const Type *type)
{
    return type->isArray() && type->length == 0 ? defaultUnsizedLength : type->length;
}

uint64_t bytesOfBlock(const Type *block)
{
    uint64_t bytes = sizeOf(block, Layout::Explicit);
    for (const Member &member : block->members) {
        if (member.type->isArray())
            bytes = std::max(bytes, member.offset + uint64_t(lengthOf(member.type)) * member.type->stride);
    }
    return std::min(bytes, maxBufferBytes);
}

/// Collects what the stages have in common.
struct Collection
{
    template <typename Item>
    uint32_t findOrAdd(std::vector<Item> &items, const std::string &key, Item item)
    {
        const auto [entry, isNew] = indices.emplace(key, uint32_t(items.size()));
        if (isNew)
            items.push_back(std::move(item));
        return entry->second;
    }

    Reflection reflection;
    std::map<std::string, uint32_t> indices;
};

/// Adds one variable.
class VariableWalk
{
public:
    VariableWalk(Collection &collection, Stage stage, const Variable &variable, Declaration declaration)
        : m_all(collection), m_reflection(collection.reflection), m_stage(stage), m_variable(variable),
          m_declaration(std::move(declaration)), m_location(m_declaration.location)
    {}

    /// `type` is the variable's, with the length that an array of descriptors gets in the end.
    void add(const Type *type)
    {
        const std::string name = !m_declaration.name.empty() ? m_declaration.name : unnamed();
        switch (m_variable.mode) {
        case Mode::Ubo:
        case Mode::Ssbo: return visitBlocks(type, m_declaration.blockName.empty() ? name : m_declaration.blockName, 0);
        case Mode::PushConst: enterConstants(bytesOfBlock(type)); return visitMembers(type, m_declaration.name);
        case Mode::AtomicCounter:
            m_layout = Layout::Packed;
            enterBuffer(fmt::format("counters {}", m_variable.binding),
                        {.kind = BufferInfo::Kind::Counters, .name = name, .binding = m_variable.binding},
                        m_variable.offset + sizeOf(type, m_layout));
            descriptors().push_back(m_buffer);
            return visit(type, name, m_variable.offset, {}, 0);
        default:
            m_layout = Layout::Padded;
            if (type->slotCount() > 0)
                enterConstants(m_variable.offset + sizeOf(type, m_layout));
            descriptors().resize(type->handleCount());
            return visit(type, name, m_variable.offset, {}, 0);
        }
    }

private:
    std::vector<uint32_t> &descriptors() { return m_reflection.descriptors[size_t(m_stage)][m_variable.id]; }

    std::string unnamed() const
    {
        if (m_location)
            return fmt::format("location{}", *m_location);
        return fmt::format("{}{}_{}", modeNames[size_t(m_variable.mode)], m_variable.set, m_variable.binding);
    }

    void enterBuffer(const std::string &key, BufferInfo info, uint64_t bytes)
    {
        m_buffer = m_all.findOrAdd(m_reflection.buffers, key, std::move(info));
        uint32_t &size = m_reflection.buffers[m_buffer].bytes;
        size = std::max(size, uint32_t(std::min(bytes, maxBufferBytes)));
    }

    void enterConstants(uint64_t bytes)
    {
        enterBuffer(fmt::format("constants {}", int(m_stage)),
                    {.kind = BufferInfo::Kind::Constants, .name = std::string(stageSuffix(m_stage))}, bytes);
        m_reflection.constants[size_t(m_stage)] = m_buffer;
    }

    std::string descriptorKey(const std::string &name, uint32_t element) const
    {
        if (m_reflection.openGl)
            return fmt::format("{} {}", int(m_variable.mode), name);
        return fmt::format("{} {} {} {}", int(m_variable.mode), m_variable.set, m_variable.binding, element);
    }

    uint32_t bindingOf(uint32_t element) const
    {
        return m_reflection.openGl && m_declaration.binding ? *m_declaration.binding + element : m_variable.binding;
    }

    void visitBlocks(const Type *type, const std::string &name, uint32_t position)
    {
        if (type->isArray()) {
            for (uint32_t i = 0; i < std::max(type->length, 1u); ++i)
                visitBlocks(type->element, fmt::format("{}[{}]", name, i), position * type->length + i);
            return;
        }
        const auto kind = m_variable.mode == Mode::Ubo ? BufferInfo::Kind::Uniform : BufferInfo::Kind::Storage;
        enterBuffer(descriptorKey(name, position), {kind, name, m_variable.set, bindingOf(position), position},
                    bytesOfBlock(type));
        descriptors().push_back(m_buffer);
        const bool isAnonymous = m_declaration.name.empty() && !m_declaration.blockName.empty();
        visitMembers(type, isAnonymous && !m_variable.type->isArray() ? std::string() : name);
    }

    void visitMembers(const Type *block, const std::string &prefix)
    {
        for (const Member &member : block->members)
            visit(member.type, prefix.empty() ? member.name : prefix + '.' + member.name, member.offset, {}, 0);
    }

    void visit(const Type *type, const std::string &name, uint64_t offset, HandleRun run, uint32_t position)
    {
        if (type->isOpaque())
            return addTexture(type, name, run.base + position);
        if (isNumber(type) || (type->isArray() && isNumber(type->element)))
            return addNumber(type, name, offset);
        if (type->isArray())
            run.enterArray(type);
        for (uint32_t i = 0; i < lengthOf(type); ++i) {
            if (m_reflection.numbers.size() >= maxNumbers && type->handleCount() == 0)
                return;
            if (type->isArray()) {
                if (type->length > 0 || type->element->handleCount() == 0)
                    visit(type->element, fmt::format("{}[{}]", name, i),
                          offset + uint64_t(i) * elementStride(type, m_layout), run, position * type->length + i);
                continue;
            }
            HandleRun inner = run;
            inner.enterMember(type, i);
            visit(type->child(i), name + '.' + type->members[i].name, offset + memberOffset(type, i, m_layout), inner,
                  position);
        }
    }

    /// Each leaf of a loose uniform takes the next location.
    std::optional<uint32_t> takeLocations(uint32_t count)
    {
        const std::optional<uint32_t> first = m_location;
        if (m_location)
            *m_location += count;
        return first;
    }

    void addTexture(const Type *type, const std::string &name, uint32_t element)
    {
        const std::string key = fmt::format("{} {} {} {} {}", descriptorKey(name, element), int(type->kind),
                                            int(type->base), int(type->dim), type->arrayed);
        descriptors()[element] = m_all.findOrAdd(m_reflection.textures, key,
                                                 {name, type->kind, type->base, type->dim, type->arrayed, type->format,
                                                  m_variable.set, bindingOf(m_handles++), takeLocations(1)});
    }

    void addNumber(const Type *type, const std::string &name, uint64_t offset)
    {
        if (offset >= maxBufferBytes)
            return;
        const Type *element = type->withoutArrays();
        const Type *column = element->isVector() ? element : element->element;
        const NumberInfo::Place place{m_buffer, uint32_t(offset), type->isArray() ? elementStride(type, m_layout) : 0,
                                      element->isVector() ? 0 : elementStride(element, m_layout),
                                      column->length == 1 ? 0 : elementStride(column, m_layout)};
        const uint32_t elements = type->isArray() ? lengthOf(type) : 1;
        const NumberInfo shape{
            name,     column->base,    column->length,         element->isVector() ? 1 : element->length,
            elements, type->isArray(), takeLocations(elements)};
        const bool isConstant = m_reflection.buffers[m_buffer].kind == BufferInfo::Kind::Constants;
        const std::string key = fmt::format("number {} {} {} {} {} {}", isConstant ? ~0u : m_buffer, name,
                                            int(shape.base), shape.rows, shape.columns, shape.elements);
        NumberInfo &number = m_reflection.numbers[m_all.findOrAdd(m_reflection.numbers, key, shape)];
        if (!number.location)
            number.location = shape.location;
        if (isConstant || number.places.empty())
            number.places.push_back(place);
        number.isInitialised |= !m_declaration.initialiser.empty();
        initialise(number);
    }

    /// One stage's initialiser counts for all.
    void initialise(const NumberInfo &number)
    {
        const uint32_t words = bitSizeOf(number.base) == 64 ? 2 : 1;
        const auto wordAt = [&](const NumberInfo::Place &place, uint32_t scalar, uint32_t half) -> uint32_t & {
            BufferInfo &buffer = m_reflection.buffers[place.buffer];
            buffer.initialWords.resize(buffer.bytes / 4);
            const uint32_t column = scalar / number.rows;
            return buffer
                .initialWords[place.byteOf(column / number.columns, column % number.columns, scalar % number.rows) / 4 +
                              half];
        };
        if (m_variable.mode != Mode::Uniform)
            return;
        for (uint32_t scalar = 0; scalar < number.scalars(); ++scalar, ++m_scalars) {
            for (uint32_t half = 0; half < words; ++half) {
                const uint32_t value = m_scalars < m_declaration.initialiser.size()
                                           ? uint32_t(m_declaration.initialiser[m_scalars] >> 32 * half)
                                           : wordAt(number.places.front(), scalar, half);
                for (const NumberInfo::Place &place : number.places)
                    wordAt(place, scalar, half) = value;
            }
        }
    }

    Collection &m_all;
    Reflection &m_reflection;
    Stage m_stage;
    const Variable &m_variable;
    Declaration m_declaration;
    std::optional<uint32_t> m_location;
    Layout m_layout = Layout::Explicit;
    uint32_t m_buffer = 0;
    uint32_t m_handles = 0;
    size_t m_scalars = 0;
};

const SpirvModule &moduleOf(const Compilation &compilation, const StageResult &stage)
{
    return *std::ranges::find_if(compilation.modules, [&](const LoadedModule &loaded) {
                return loaded.file == stage.file &&
                       std::ranges::count(loaded.module->entryPoints, stage.stage, &EntryPoint::stage) > 0;
            })->module;
}

} // namespace

Reflection Reflection::of(const Compilation &compilation)
{
    constexpr Modes resources =
        modesOf(Mode::Uniform, Mode::Image, Mode::Ubo, Mode::Ssbo, Mode::PushConst, Mode::AtomicCounter);
    Collection collection;
    ProgramUniforms uniforms(compilation);
    for (const StageResult &stage : compilation.stages) {
        const std::unique_ptr<Shader> first = stage.history->shaderAt(*findStep(stage, "first"));
        std::unique_ptr<Shader> last;
        const Declarations declarations(moduleOf(compilation, stage).words);
        collection.reflection.openGl = first->info().openGl;
        if (&stage == &compilation.stages.front() && stage.stage != Stage::Compute)
            collection.reflection.attributes = listVaryings(*first, Mode::ShaderIn);
        for (const Variable *variable : first->variables(resources)) {
            const Variable *sized = variable;
            if (variable->type->isArray() && variable->type->length == 0) {
                if (!last)
                    last = stage.history->shaderAt(*findStep(stage, "last"));
                sized = last->variable(variable->id) ? last->variable(variable->id) : variable;
            }
            VariableWalk(collection, stage.stage, *variable, uniforms.use(declarations.of(*variable))).add(sized->type);
        }
    }
    uniforms.listUnused(collection.reflection);
    return std::move(collection.reflection);
}

} // namespace passlens::exec
