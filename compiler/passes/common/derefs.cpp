#include "compiler/passes/common/derefs.h"

#include "compiler/ir/rewrite.h"

#include <algorithm>
#include <unordered_map>

namespace passlens {
namespace {

void copyInParts(Builder &b, Value *target, Value *source, bool (*isPart)(const Type *),
                 void (*copyPart)(Builder &, Value *, Value *))
{
    const Type *type = b.shader().typeOf(target);
    if (isPart(type))
        return copyPart(b, target, source);
    for (uint32_t i = 0; i < type->length; ++i) {
        Value *targetPart = b.derefChild(target, i);
        copyInParts(b, targetPart, followDeref(b, source, targetPart), isPart, copyPart);
    }
}

const Type *withInnermost(TypeTable &types, const Type *arrays, const Type *innermost)
{
    return arrays->isArray() ? types.array(withInnermost(types, arrays->element, innermost), arrays->length)
                             : innermost;
}

std::vector<const Variable *> addMemberVariables(Shader &shader, const Variable &whole)
{
    std::vector<const Variable *> parts;
    for (const Member &member : whole.type->withoutArrays()->members) {
        Variable part = whole;
        part.id = 0;
        part.name =
            isBuiltInSlot(member.varying.location) && !whole.perVertex ? member.name : whole.name + '.' + member.name;
        if (!whole.linkName.empty())
            part.linkName = whole.linkName + '.' + member.name;
        part.type = withInnermost(shader.types(), whole.type, member.type);
        part.varying = member.varying;
        parts.push_back(shader.addVariable(std::move(part)));
    }
    return parts;
}

/// For each variable's id, whether a pointer to a struct in it is used for anything but a further deref.
std::vector<bool> findWholeUses(const Shader &shader)
{
    std::vector<bool> found(shader.idLimits().variables);
    forEachInstruction(shader, [&](Instruction *deref) {
        if (!deref->is(Category::Deref) || !shader.typeOf(deref)->withoutArrays()->isStruct())
            return;
        const Variable *variable = derefVariable(shader, deref);
        for (const Use *use : deref->uses()) {
            if (variable && !use->user->is(Category::Deref))
                found[variable->id] = true;
        }
    });
    return found;
}

bool splitOneLevel(Shader &shader, Modes modes, const std::function<bool(const Type &)> &isChosen)
{
    std::vector<const Variable *> chosen = shader.variables(modes);
    std::erase_if(chosen, [&](const Variable *variable) {
        const Type *inner = variable->type->withoutArrays();
        return !inner->isStruct() || !isChosen(*inner);
    });
    if (!chosen.empty())
        std::erase_if(chosen,
                      [whole = findWholeUses(shader)](const Variable *variable) { return whole[variable->id]; });
    if (chosen.empty())
        return false;

    std::unordered_map<const Variable *, std::vector<const Variable *>> parts;
    for (const Variable *variable : chosen)
        parts[variable] = addMemberVariables(shader, *variable);
    // Each chain's first deref_struct is met first, and once it is replaced the rest lead to another variable.
    rewriteInstructions(shader, [&](Builder &b, Instruction *deref) -> Value * {
        const auto found =
            deref->opcode() == Opcode::DerefStruct ? parts.find(derefVariable(shader, deref)) : parts.end();
        if (found == parts.end())
            return nullptr;
        Value *rebuilt = b.derefVar(found->second[deref->attribute(Attribute::Member)]);
        const std::vector<Value *> path = derefPath(deref->source(0));
        for (const Value *link : std::span(path).subspan(1))
            rebuilt = followDeref(b, rebuilt, link);
        return rebuilt;
    });
    removeLowered(shader, chosen);
    return true;
}

} // namespace

bool hasMode(const Value *deref, Modes modes)
{
    return deref->is(Category::Deref) && (modesOf(deref->mode()) & modes) != 0;
}

Value *accessedDeref(const Instruction *instruction, Modes modes)
{
    const bool takesPointer =
        instruction->is(Category::Intrinsic) && instruction->info().sourceShapes[0] == Shape::Pointer;
    return takesPointer && hasMode(instruction->source(0), modes) ? instruction->source(0) : nullptr;
}

bool isRunTimeIndex(const Value *link)
{
    return link->opcode() == Opcode::DerefArray && !link->source(1)->isConstant();
}

Value *vectorDeref(const Shader &shader, Value *deref)
{
    return isComponentDeref(shader, deref) ? deref->source(0) : deref;
}

std::optional<uint32_t> leafPosition(const Shader &shader, const Value *deref)
{
    uint32_t position = 0;
    for (; derefParent(deref); deref = deref->source(0)) {
        const Type *parent = shader.typeOf(deref->source(0));
        if (parent->isStruct())
            position += memberOffset(parent, deref->attribute(Attribute::Member), Layout::Leaves);
        else if (const std::optional<uint32_t> index = deref->source(1)->constantUint();
                 index && *index < parent->length)
            position += *index * elementStride(parent, Layout::Leaves);
        else
            return std::nullopt;
    }
    return position;
}

std::string derefText(const Shader &shader, const Value *deref)
{
    const auto numbered = [](const Value *value) { return '%' + std::to_string(value->id()); };
    if (deref->opcode() == Opcode::DerefVar)
        return shader.variable(deref->attribute(Attribute::Variable))->name;
    const Value *parent = derefParent(deref);
    if (!parent)
        return "(*" + numbered(deref) + ')';
    if (deref->opcode() == Opcode::DerefStruct)
        return derefText(shader, parent) + '.' +
               shader.typeOf(parent)->members[deref->attribute(Attribute::Member)].name;
    const std::optional<uint32_t> known = deref->source(1)->constantUint();
    return derefText(shader, parent) + '[' + (known ? std::to_string(*known) : numbered(deref->source(1))) + ']';
}

std::nullptr_t refuse(PassContext &context, const Instruction *where, Message why)
{
    if (!context.refusal)
        context.refusal.emplace(where->origin().source, std::move(why));
    return nullptr;
}

bool lowerAccesses(Shader &shader, PassContext &context, Modes modes,
                   const std::function<Instruction *(Builder &, Instruction *access)> &lower)
{
    const bool progress = rewriteInstructions(shader, [&](Builder &b, Instruction *instruction) -> Instruction * {
        if (context.refusal || instruction->is(Category::Alu))
            return nullptr;
        const auto isChosen = [&](const Use &source) { return hasMode(source.value, modes); };
        const bool takesPointer =
            !instruction->is(Category::Deref) && std::ranges::any_of(instruction->sources(), isChosen);
        const auto waitFor = [&](std::string_view pass, Text why) {
            context.missingPass = pass;
            return refuse(context, instruction, why);
        };
        if (takesPointer && instruction->opcode() == Opcode::CopyDeref)
            return waitFor("lower_var_copies", TR_NOOP("Pass", "a copy has no address; run lower_var_copies first"));
        if (instruction->opcode() == Opcode::DerefParam ? hasMode(instruction, modes)
                                                        : takesPointer && instruction->is(Category::Call))
            return waitFor("inline_functions",
                           TR_NOOP("Pass", "a pointer parameter has no address; run inline_functions first"));
        return takesPointer ? lower(b, instruction) : nullptr;
    });
    if (progress)
        removeLowered(shader);
    return progress;
}

void removeLowered(Shader &shader, const std::vector<const Variable *> &variables)
{
    forEachInstruction(shader, [&](Instruction *instruction) {
        if (instruction->is(Category::Deref))
            removeDerefIfUnused(shader, instruction);
    });
    for (const Variable *variable : variables)
        shader.removeVariable(variable);
}

std::vector<bool> findOtherUses(const Shader &shader, std::initializer_list<Opcode> opcodes)
{
    std::vector<bool> found(shader.idLimits().variables);
    forEachInstruction(shader, [&](Instruction *deref) {
        if (!deref->is(Category::Deref))
            return;
        for (const Use *use : deref->uses()) {
            const bool isListed = use->index() == 0 && std::ranges::count(opcodes, use->user->opcode()) != 0;
            if (isListed || use->user->is(Category::Deref))
                continue;
            if (const Variable *variable = derefVariable(shader, deref))
                found[variable->id] = true;
        }
    });
    return found;
}

void Offset::addIndex(Builder &b, const Value *link, uint32_t stride)
{
    Value *index = link->source(1);
    if (const std::optional<uint32_t> known = index->constantUint()) {
        // Unrolling leaves indices past the end in branches that never run. They must not reach another variable.
        const uint32_t length = b.shader().typeOf(link->source(0))->length;
        constant += (length ? std::min(*known, length - 1) : *known) * stride;
        return;
    }
    Value *scaled = stride == 1 ? index : b.alu(Opcode::Imul, {index, b.constInt(stride)});
    indirect = indirect ? b.alu(Opcode::Iadd, {indirect, scaled}) : scaled;
    alignment = uint32_t(1) << std::countr_zero(alignment | stride);
}

Value *Offset::total(Builder &b) const
{
    if (!indirect)
        return b.constInt(constant);
    return constant == 0 ? indirect : b.alu(Opcode::Iadd, {indirect, b.constInt(constant)});
}

Offset offsetAlong(Builder &b, std::span<Value *const> links, Layout layout)
{
    Offset offset;
    for (const Value *link : links) {
        const Type *parent = b.shader().typeOf(link->source(0));
        if (link->opcode() == Opcode::DerefStruct)
            offset.constant += memberOffset(parent, link->attribute(Attribute::Member), layout);
        else
            offset.addIndex(b, link, elementStride(parent, layout));
    }
    return offset;
}

Offset takeDescriptorIndex(Builder &b, std::span<Value *const> &path)
{
    Offset index;
    for (path = path.subspan(1); !path.empty() && path[0]->opcode() == Opcode::DerefArray; path = path.subspan(1))
        index.addIndex(b, path[0], descriptorCount(b.shader().typeOf(path[0])));
    return index;
}

Value *clampedIndex(Builder &b, const Offset &index, uint32_t count)
{
    return b.alu(Opcode::Umin, {index.total(b), b.constInt(std::max(count, 1u) - 1)});
}

Value *takeTableIndex(Builder &b, std::span<Value *const> &path)
{
    const Variable &variable = *derefVariable(b.shader(), path[0]);
    Offset index = takeDescriptorIndex(b, path);
    if (index.indirect)
        index = {.indirect = clampedIndex(b, index, descriptorCount(variable.type))};
    index.constant += variable.driverLocation;
    return index.total(b);
}

uint32_t accessWithIndex(uint32_t flags, const Value *index)
{
    return index && !index->isConstant() ? flags : flags & ~AccessNonUniform;
}

bool expandCopies(Shader &shader, PassContext &context, bool (*isPart)(const Type *), bool includingWhole,
                  void (*copyPart)(Builder &, Value *, Value *))
{
    constexpr uint64_t instructionsForEachLeaf = 5;
    return rewriteInstructions(shader, [&](Builder &b, Instruction *copy) -> Instruction * {
        if (copy->opcode() != Opcode::CopyDeref || context.refusal)
            return nullptr;
        const Type *type = shader.typeOf(copy->source(0));
        if (isPart(type) && !includingWhole)
            return nullptr;
        if (shader.instructionCount() + type->leafCount() * instructionsForEachLeaf > maxShaderInstructions) {
            context.refusal.emplace(
                copy->origin().source,
                Message(TR_NOOP("Pass", "this copy takes the shader past the limit of {0} instructions"),
                        maxShaderInstructions));
            return nullptr;
        }
        copyInParts(b, copy->source(0), copy->source(1), isPart, copyPart);
        shader.remove(copy);
        return copy;
    });
}

bool splitStructVariables(Shader &shader, Modes modes, const std::function<bool(const Type &)> &isChosen)
{
    bool progress = false;
    while (splitOneLevel(shader, modes, isChosen))
        progress = true;
    return progress;
}

} // namespace passlens
