#include "compiler/ir/type.h"

#include "compiler/ir/unique_names.h"

#include <algorithm>
#include <deque>
#include <map>
#include <mutex>

namespace passlens {
namespace {

/// Counts stop here, so that arrays of huge arrays cannot wrap around to a small size.
constexpr uint64_t countLimit = UINT32_MAX;

Type typeOfKind(Type::Kind kind, BaseType base = BaseType::Float, uint32_t length = 0, uint32_t stride = 0)
{
    Type type;
    type.kind = kind;
    type.base = base;
    type.length = length;
    type.stride = stride;
    return type;
}

} // namespace

struct TypeTable::Storage
{
    std::mutex mutex;
    std::deque<Type> types;
    std::map<std::array<uint32_t, 9>, const Type *> byShape;
    UniqueNames structNames;
};

TypeTable::TypeTable() : m_storage(std::make_unique<Storage>()) {}

TypeTable::~TypeTable() = default;

const Type *TypeTable::vector(BaseType base, unsigned components, uint32_t stride)
{
    Type type = typeOfKind(Type::Kind::Vector, base, components, stride);
    type.element = components > 1 ? vector(base) : nullptr;
    type.m_leafCount = 1;
    type.m_scalarCount = components;
    type.m_wordCount = uint64_t(components) * type.wordsInScalar();
    type.m_slotCount = (type.m_wordCount + 3) / 4;
    return intern(std::move(type));
}

const Type *TypeTable::matrix(unsigned columns, unsigned rows, uint32_t stride, bool rowMajor, BaseType base)
{
    Type type = typeOfKind(Type::Kind::Matrix, base, columns, stride);
    type.rowMajor = rowMajor;
    type.element = vector(base, rows, rowMajor ? stride : 0);
    addParts(type, *type.element, columns);
    return intern(std::move(type));
}

const Type *TypeTable::array(const Type *element, uint32_t length, uint32_t stride)
{
    Type type = typeOfKind(Type::Kind::Array, element->base, length, stride);
    type.element = element;
    addParts(type, *element, length);
    return intern(std::move(type));
}

const Type *TypeTable::structure(std::string_view name, std::vector<Member> members)
{
    Type type = typeOfKind(Type::Kind::Struct, BaseType::Float, uint32_t(members.size()));
    UniqueNames memberNames;
    for (Member &member : members) {
        member.name = memberNames.take(member.name);
        addParts(type, *member.type, 1);
    }
    type.members = std::move(members);

    const std::lock_guard lock(m_storage->mutex);
    type.name = m_storage->structNames.take(name);
    type.index = uint32_t(m_storage->types.size());
    return &m_storage->types.emplace_back(std::move(type));
}

const Type *TypeTable::sampler()
{
    return intern(typeOfKind(Type::Kind::Sampler));
}

const Type *TypeTable::image(Type::Kind kind, BaseType base, Dim dim, bool arrayed, ImageFormat format)
{
    Type type = typeOfKind(kind, base);
    type.dim = dim;
    type.arrayed = arrayed;
    type.format = format;
    return intern(std::move(type));
}

const Type *TypeTable::at(uint32_t index) const
{
    const std::lock_guard lock(m_storage->mutex);
    return &m_storage->types[index];
}

void TypeTable::addParts(Type &whole, const Type &part, uint64_t count)
{
    for (uint64_t Type::*counter :
         {&Type::m_leafCount, &Type::m_scalarCount, &Type::m_handleCount, &Type::m_wordCount, &Type::m_slotCount})
        whole.*counter = std::min(whole.*counter + part.*counter * count, countLimit);
}

const Type *TypeTable::intern(Type type)
{
    if (type.isOpaque())
        type.m_leafCount = type.m_scalarCount = type.m_handleCount = 1;
    const std::lock_guard lock(m_storage->mutex);
    const Type *&interned = m_storage->byShape[{uint32_t(type.kind), uint32_t(type.base), type.length, type.stride,
                                                type.rowMajor, uint32_t(type.dim), type.arrayed, uint32_t(type.format),
                                                type.element ? type.element->index + 1 : 0}];
    if (!interned) {
        type.index = uint32_t(m_storage->types.size());
        interned = &m_storage->types.emplace_back(std::move(type));
    }
    return interned;
}

} // namespace passlens
