#include "compiler/spirv/values.h"

#include "compiler/ir/size_limits.h"
#include "compiler/spirv/numbers.h"

#include <utility>

namespace passlens::spirv {
namespace {

/// A composite up to this size is loaded leaf by leaf where it cannot stay in place; a larger one is copied.
constexpr uint64_t maxLeavesLoaded = 16;
constexpr uint64_t maxLeavesHeld = uint64_t(1) << 24;

bool isReadOnly(Mode mode)
{
    return modesOf(mode) & modesOf(Mode::ShaderIn, Mode::Uniform, Mode::Image, Mode::Ubo, Mode::PushConst);
}

/// Such an access has to go leaf by leaf, since copy_deref has no flags.
bool isCautious(uint32_t access)
{
    return (access & (AccessCoherent | AccessVolatile)) != 0;
}

/// Whether it may write memory, let another invocation do so, or end the block.
bool endsQuietStretch(Op opcode)
{
    return opcode == Op::OpStore || opcode == Op::OpCopyMemory || opcode == Op::OpFunctionCall ||
           opcode == Op::OpExtInst ||
           (opcode >= Op::OpEmitVertex && opcode != Op::OpLine && opcode != Op::OpNoLine &&
            opcode != Op::OpCopyLogical);
}

} // namespace

LeafRange::LeafRange(const Type *whole, std::span<const uint32_t> &path) : type(whole)
{
    for (; !path.empty() && !type->isVector() && !type->isOpaque(); path = path.subspan(1)) {
        exists &= path[0] < type->length;
        if (type->isStruct()) {
            for (uint32_t i = 0; i < path[0]; ++i)
                first += type->child(i)->leafCount();
        } else {
            first += path[0] * type->element->leafCount();
        }
        type = type->child(path[0]);
    }
}

Values::Values(ModuleIndex &module, const Constants &constants, Types &types, Variables &variables, Builder &builder)
    : m_module(module), m_constants(constants), m_types(types), m_variables(variables), m_builder(builder),
      m_entries(module.size())
{}

Value *Values::vector(SpirvId id)
{
    Value *&value = entry(id).value;
    const bool isGlobal = m_module.indexOf(id) < m_module.firstFunction();
    // A constant is made anew in each block, which keeps it near its uses.
    if (value && !value->is(Category::Deref) && (!isGlobal || value->block() == m_builder.block()))
        return value;
    const Type *type = m_types.ofValue(id);
    if (!type->isVector()) {
        m_module.refuse(TR_NOOP("SpirvToIr", "an operand that must be a scalar or a vector is not one"));
        return m_builder.undef(32, maxComponents);
    }
    if (m_module.isPointer(id) && (m_module.definition(id).opcode() == Op::OpVariable || (value && !isGlobal)))
        return addressOf(id);
    const ConstantTree *tree = m_constants.find(id);
    Value *made = tree ? m_builder.constant(type->bitSize(), type->length, tree->bits)
                       : m_builder.undef(type->bitSize(), type->length);
    if (tree)
        value = made;
    return made;
}

Value *Values::addressOf(SpirvId id)
{
    Value *deref = pointer(id);
    if (m_builder.shader().typeOf(deref) != m_types.pointee(m_module.definition(id)[1])) {
        m_module.refuse(TR_NOOP("SpirvToIr", "a pointer to a matrix or a column loses its layout when it is stored or "
                                             "chosen at run time, which is not supported"));
    }
    if (m_module.refused())
        return m_builder.undef(32, maxComponents);
    return deref->opcode() == Opcode::DerefCast ? deref->source(0) : m_builder.derefAddress(deref);
}

Value *Values::index(SpirvId id)
{
    const ConstantTree *tree = m_constants.find(id);
    if (tree && m_types.ofValue(id)->bitSize() == 64)
        return m_builder.constInt(int64_t(tree->bits[0]));
    return resizeUnsigned(m_builder, vector(id), 32);
}

std::array<Value *, 2> Values::release(uint32_t index)
{
    const Entry old = std::exchange(m_entries[index], {});
    return {old.value, old.sampler};
}

void Values::forgetConstants()
{
    for (uint32_t i = 0; i < m_module.firstFunction(); ++i)
        m_entries[i].value = nullptr;
}

Leaves Values::leaves(SpirvId id)
{
    const Type *type = m_types.ofValue(id);
    if (type->isVector())
        return {vector(id)};
    if (holdsHandles(type))
        m_module.refuse(
            TR_NOOP("SpirvToIr", "a texture, sampler or image that is chosen at run time is not supported"));
    if (!m_types.checkSize(type) || m_module.refused())
        return {};
    Leaves leaves = entry(id).leaves;
    if (entry(id).value)
        appendLoads(entry(id).value, 0, leaves);
    else if (leaves.empty())
        appendConstant(m_constants.find(id), type, leaves);
    return leaves;
}

void Values::appendConstant(const ConstantTree *tree, const Type *type, Leaves &leaves)
{
    if (type->isVector()) {
        leaves.push_back(tree ? m_builder.constant(type->bitSize(), type->length, tree->bits)
                              : m_builder.undef(type->bitSize(), type->length));
        return;
    }
    for (uint32_t i = 0; i < type->length && type->leafCount() != 0; ++i)
        appendConstant(tree ? &tree->part(i) : nullptr, type->child(i), leaves);
}

Value *Values::pointer(SpirvId id)
{
    if (m_module.definition(id).opcode() == Op::OpVariable)
        return m_builder.derefVar(m_variables.declare(id));
    if (Value *value = entry(id).value; value && value->is(Category::Deref))
        return value;
    if (m_module.isPointer(id))
        return pointerAt(vector(id), id);
    m_module.refuse(TR_NOOP("SpirvToIr", "an operand that must be a pointer is not one"));
    return m_builder.derefVar(m_builder.addLocal({}, m_types.ofValue(id)));
}

Value *Values::pointerAt(Value *address, SpirvId model)
{
    const SpirvId type = m_module.definition(model)[1];
    return m_builder.derefCast(address, m_types.pointee(type), m_types.modeOf(type));
}

Value *Values::handle(SpirvId id)
{
    if (Value *value = entry(id).value; value && value->is(Category::Deref))
        return value;
    m_module.refuse(TR_NOOP("SpirvToIr", "the texture, sampler or image is undefined"));
    return m_builder.derefVar(m_builder.addLocal({}, m_types.ofValue(id)));
}

Value *Values::sampler(SpirvId id)
{
    return entry(id).sampler ? entry(id).sampler : handle(id);
}

void Values::defineLeaves(SpirvId id, Leaves leaves)
{
    const Type *type = m_types.ofValue(id);
    m_leavesHeld += leaves.size();
    if (leaves.size() != type->leafCount())
        m_module.refuse(TR_NOOP("SpirvToIr", "the parts of a value do not fit the specialised length of its array"));
    else if (m_leavesHeld > maxLeavesHeld)
        m_module.refuse({TR_NOOP("SpirvToIr", "the shader's array and struct values hold more than the limit of {0} "
                                              "vectors"),
                         maxLeavesHeld});
    else if (type->isVector())
        define(id, leaves[0]);
    else
        entry(id) = {.leaves = std::move(leaves)};
}

void Values::defineAsPart(SpirvId id, SpirvId whole, std::span<const uint32_t> path)
{
    const Type *type = m_types.ofValue(whole);
    if (m_module.refused())
        return;
    const Entry &source = entry(whole);
    if (type->isOpaque())
        return defineSampledImage(id, handle(whole), source.sampler);
    if (source.value && !type->isVector()) {
        Value *part = source.value;
        for (const uint32_t position : path)
            part = m_builder.derefChild(part, position);
        return source.changes ? load(id, part) : loadUnchanging(id, part);
    }

    const LeafRange range(type, path);
    const Leaves made = source.leaves.empty() ? leaves(whole) : Leaves();
    if (m_module.refused() || !range.exists)
        return;
    const auto first = (made.empty() ? source.leaves : made).begin() + ptrdiff_t(range.first);
    if (path.empty())
        defineLeaves(id, Leaves(first, first + ptrdiff_t(range.type->leafCount())));
    else
        define(id, m_builder.channel(*first, path[0]));
}

void Values::appendLoads(Value *pointer, uint32_t access, Leaves &leaves)
{
    const Type *type = m_builder.shader().typeOf(pointer);
    if (type->isVector())
        return leaves.push_back(m_builder.loadDeref(pointer, access));
    for (uint32_t i = 0; i < type->length && type->leafCount() != 0; ++i)
        appendLoads(m_builder.derefChild(pointer, i), access, leaves);
}

void Values::loadUnchanging(SpirvId id, Value *pointer)
{
    const Type *type = m_builder.shader().typeOf(pointer);
    if (type->isVector() || type->kind == Type::Kind::Matrix)
        load(id, pointer);
    else
        define(id, pointer);
}

void Values::load(SpirvId id, Value *pointer, uint32_t access)
{
    const Type *type = m_builder.shader().typeOf(pointer);
    if (type->isVector())
        return define(id, m_builder.loadDeref(pointer, access));
    if (type->kind != Type::Kind::Matrix && !isCautious(access)) {
        if (isReadOnly(pointer->mode()))
            return define(id, pointer);
        if (isUsedBeforeNextWrite(id)) {
            entry(id) = {.value = pointer, .changes = true};
            return;
        }
    }
    if (holdsHandles(type))
        return define(id, pointer);
    if (!m_types.checkSize(type))
        return;
    if (type->leafCount() > maxLeavesLoaded && !isCautious(access)) {
        Value *copy = m_builder.derefVar(m_builder.addLocal("copy", m_types.ofValue(id)));
        m_builder.copyDeref(copy, pointer);
        return define(id, copy);
    }
    Leaves leaves;
    appendLoads(pointer, access, leaves);
    defineLeaves(id, std::move(leaves));
}

bool Values::isUsedBeforeNextWrite(SpirvId id)
{
    if (m_lastUse.empty()) {
        // A literal that equals an id counts as a use of it, which errs on the safe side.
        m_lastUse.resize(m_module.size());
        for (uint32_t i = m_module.firstFunction(); i < m_module.size(); ++i) {
            const uint32_t place = m_module.at(i).opcode() == Op::OpPhi ? m_module.size() : i;
            for (const uint32_t word : m_module.at(i).from(1)) {
                uint32_t &last = m_lastUse[m_module.indexOf(word)];
                last = std::max(last, place);
            }
        }
    }
    constexpr uint32_t reach = 64;
    const uint32_t first = m_module.indexOf(id) + 1;
    const uint32_t last = m_lastUse[m_module.indexOf(id)];
    if (last > first + reach || last == m_module.size())
        return false;
    for (uint32_t i = first; i < last; ++i) {
        if (endsQuietStretch(m_module.at(i).opcode()))
            return false;
    }
    return true;
}

void Values::storeLeaves(Value *pointer, uint32_t access, std::span<Value *const> &leaves)
{
    const Type *type = m_builder.shader().typeOf(pointer);
    if (type->isVector()) {
        m_builder.storeDeref(pointer, leaves[0], 0xf, access);
        leaves = leaves.subspan(1);
        return;
    }
    for (uint32_t i = 0; i < type->length && type->leafCount() != 0; ++i)
        storeLeaves(m_builder.derefChild(pointer, i), access, leaves);
}

void Values::store(Value *pointer, SpirvId id, uint32_t access)
{
    const Type *type = m_builder.shader().typeOf(pointer);
    if (type->isVector()) {
        m_builder.storeDeref(pointer, vector(id), 0xf, access);
    } else if (entry(id).value && !holdsHandles(type) && !isCautious(access)) {
        if (m_types.checkSize(type))
            m_builder.copyDeref(pointer, entry(id).value);
    } else if (const Leaves all = leaves(id); !m_module.refused()) {
        std::span<Value *const> rest = all;
        storeLeaves(pointer, access, rest);
    }
}

void Values::copy(Value *target, uint32_t targetAccess, Value *source, uint32_t sourceAccess)
{
    const Type *type = m_builder.shader().typeOf(target);
    if (!m_types.checkSize(type) || m_module.refused())
        return;
    if (!isCautious(targetAccess | sourceAccess) || holdsHandles(type)) {
        m_builder.copyDeref(target, source);
        return;
    }
    Leaves all;
    appendLoads(source, sourceAccess, all);
    std::span<Value *const> rest = all;
    storeLeaves(target, targetAccess, rest);
}

} // namespace passlens::spirv
