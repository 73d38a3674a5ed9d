#include "compiler/exec/stage/varying_list.h"

#include "compiler/ir/layout.h"

#include <fmt/core.h>

namespace passlens::exec {
namespace {

struct VaryingWalk
{
    void visit(const Type *type, const std::string &name, uint32_t word)
    {
        if (word >= varyingWords)
            return;
        if (type->isVector()) {
            if (word + type->wordCount() <= varyingWords)
                parts.push_back({name, word, type->base, type->length, declared, variable});
            return;
        }
        const Layout layout = isCompactSlot(declared.location) ? Layout::Packed : Layout::Padded;
        for (uint32_t i = 0; i < std::min(type->length, varyingWords); ++i) {
            if (type->isStruct())
                visit(type->child(i), name + '.' + type->members[i].name, word + memberOffset(type, i, layout) / 4);
            else
                visit(type->child(i), fmt::format("{}[{}]", name, i), word + i * elementStride(type, layout) / 4);
        }
    }

    void visitBlocks(const Type *type, const std::string &name, uint32_t position)
    {
        for (uint32_t i = 0; i < type->length; ++i) {
            if (type->isArray()) {
                visitBlocks(type->element, fmt::format("{}[{}]", name, i), position * type->length + i);
                continue;
            }
            const Member &member = type->members[i];
            declared = member.varying;
            visit(member.type, isBuiltInSlot(declared.location) ? member.name : name + '.' + member.name,
                  (declared.location + position * blockStride(type)) * 4 + declared.component);
        }
    }

    std::vector<VaryingInfo> &parts;
    Id variable;
    Varying declared;
};

} // namespace

std::optional<uint64_t> VaryingInfo::readFrom(const Varyings &vertex, uint32_t component) const
{
    const bool isWide = bitSizeOf(base) == 64;
    const uint32_t word = firstWord + component * (isWide ? 2 : 1);
    if (!vertex.written[word])
        return std::nullopt;
    return vertex.word(word) | (isWide ? uint64_t(vertex.word(word + 1)) << 32 : 0);
}

std::vector<VaryingInfo> listVaryings(const Shader &shader, Mode mode)
{
    std::vector<VaryingInfo> parts;
    for (const Variable *variable : shader.variables(modesOf(mode))) {
        const Varying &declared = variable->varying;
        VaryingWalk walk{parts, variable->id, declared};
        const std::string &name = variable->linkName.empty() ? variable->name : variable->linkName;
        if (isVaryingBlock(variable->type))
            walk.visitBlocks(variable->vertexType(), name, 0);
        else
            walk.visit(variable->vertexType(), name, declared.location * 4 + declared.component);
    }
    return parts;
}

} // namespace passlens::exec
