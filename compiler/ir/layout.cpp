#include "compiler/ir/layout.h"

#include <algorithm>

namespace passlens {

uint32_t elementStride(const Type *type, Layout layout)
{
    if (layout != Layout::Explicit)
        return uint32_t(sizeOf(type->element, type->isVector() && layout == Layout::Padded ? Layout::Packed : layout));
    // A row-major matrix has its columns side by side, and its stride between a column's components.
    return type->rowMajor || type->stride == 0 ? 4 * type->wordsInScalar() : type->stride;
}

uint32_t memberOffset(const Type *type, uint32_t member, Layout layout)
{
    if (layout == Layout::Explicit)
        return type->members[member].offset;
    uint64_t offset = 0;
    for (uint32_t i = 0; i < member; ++i)
        offset += sizeOf(type->members[i].type, layout);
    return uint32_t(offset);
}

uint64_t sizeOf(const Type *type, Layout layout)
{
    switch (layout) {
    case Layout::Packed: return 4 * type->wordCount();
    case Layout::Leaves: return type->leafCount();
    case Layout::Slots: return type->slotCount();
    case Layout::Padded: return 16 * type->slotCount();
    case Layout::Explicit: break;
    }
    if (type->element)
        return type->length ? uint64_t(type->length - 1) * elementStride(type, layout) + sizeOf(type->element, layout)
                            : 0;
    uint64_t size = type->isStruct() ? 0 : 4 * type->wordCount();
    for (const Member &member : type->members)
        size = std::max(size, member.offset + sizeOf(member.type, layout));
    return size;
}

bool isVaryingBlock(const Type *type)
{
    const std::vector<Member> &members = type->withoutArrays()->members;
    return !members.empty() && members.front().varying.location != NoSlot;
}

uint32_t blockStride(const Type *block)
{
    uint32_t first = NoSlot;
    uint32_t end = 0;
    for (const Member &member : block->members) {
        first = std::min(first, member.varying.location);
        end = std::max(end, member.varying.location + uint32_t(member.type->slotCount()));
    }
    return end - first;
}

uint32_t descriptorCount(const Type *type)
{
    if (!type->isArray())
        return 1;
    return uint32_t(std::min<uint64_t>(uint64_t(type->length) * descriptorCount(type->element), UINT32_MAX));
}

void HandleRun::enterMember(const Type *structure, uint32_t member)
{
    for (uint32_t i = 0; i < member; ++i)
        base += count * uint32_t(structure->members[i].type->handleCount());
}

} // namespace passlens
