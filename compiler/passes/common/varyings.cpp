#include "compiler/passes/common/varyings.h"

#include "compiler/ir/rewrite.h"
#include "compiler/ir/syntax.h"
#include "compiler/passes/common/derefs.h"

namespace passlens {
namespace {

uint32_t firstWordOf(const Variable &variable)
{
    return variable.varying.location * wordsInSlot + variable.varying.component;
}

uint32_t wordsToChild(const Variable &variable, const Type *type, uint32_t index)
{
    const Layout layout = isCompactSlot(variable.varying.location) ? Layout::Packed : Layout::Padded;
    return (type->isStruct() ? memberOffset(type, index, layout) : index * elementStride(type, layout)) / 4;
}

void appendWords(const Variable &variable, const Type *type, uint32_t first, std::vector<VaryingScalar> &words)
{
    if (!type->isVector()) {
        for (uint32_t i = 0; i < type->length && first < varyingWordCount; ++i)
            appendWords(variable, type->child(i), first + wordsToChild(variable, type, i), words);
        return;
    }
    for (uint32_t word = first; word < first + type->wordCount() && word < varyingWordCount; ++word)
        words.push_back({word, type->base});
}

std::optional<uint32_t> firstWordOf(const Shader &shader, const Variable &variable, Value *deref)
{
    const std::vector<Value *> path = derefPath(deref);
    uint32_t word = firstWordOf(variable);
    for (const Value *link : std::span(path).subspan(variable.perVertex ? 2 : 1)) {
        const Type *parent = shader.typeOf(link->source(0));
        const std::optional<uint32_t> index =
            parent->isStruct() ? link->attribute(Attribute::Member) : link->source(1)->constantUint();
        if (!index || *index >= parent->length)
            return std::nullopt;
        word += wordsToChild(variable, parent, *index);
    }
    return word + shader.typeOf(deref)->wordCount() <= varyingWordCount ? std::optional(word) : std::nullopt;
}

} // namespace

bool isInSharedVertexMemory(const Shader &shader, const Variable &variable)
{
    if (variable.mode == Mode::ShaderOut)
        return shader.stage() == Stage::TessControl;
    return variable.mode == Mode::ShaderIn && shader.stage() != Stage::Vertex && shader.stage() != Stage::Fragment;
}

bool canIndexVarying(const Shader &shader, const Profile &profile, const Variable &variable)
{
    return !isBuiltInSlot(variable.varying.location) &&
           (profile.indirectIo || (profile.indirectUrbIo && isInSharedVertexMemory(shader, variable)));
}

VaryingWords findLoweredWords(const Shader &shader)
{
    VaryingWords words;
    forEachInstruction(shader, [&](const Instruction *access) {
        if (!access->info().has(Attribute::Location))
            return;
        const uint32_t first = access->attribute(Attribute::Location);
        const uint32_t end = std::min<uint32_t>(first + std::max(access->attribute(Attribute::Range), 1u), SlotCount);
        for (uint32_t word = first * wordsInSlot; word < end * wordsInSlot; ++word)
            words.set(word);
    });
    return words;
}

bool isArrayOfBlocks(const Variable &variable)
{
    return variable.vertexType()->isArray() && isVaryingBlock(variable.type);
}

std::optional<std::string_view> backColourOf(const Variable &input)
{
    if (input.linkName == "gl_FrontColor")
        return "gl_BackColor";
    if (input.linkName == "gl_FrontSecondaryColor")
        return "gl_BackSecondaryColor";
    return std::nullopt;
}

std::vector<VaryingScalar> wordsOf(const Variable &variable)
{
    std::vector<VaryingScalar> words;
    appendWords(variable, variable.vertexType(), firstWordOf(variable), words);
    return words;
}

VaryingWords wordSetOf(const Variable &variable)
{
    VaryingWords words;
    for (const VaryingScalar &scalar : wordsOf(variable))
        words.set(scalar.word);
    return words;
}

std::vector<VaryingAccess> findVaryingAccesses(const Shader &shader, Mode mode)
{
    std::vector<VaryingAccess> accesses;
    forEachInstruction(shader, [&](Instruction *instruction) {
        Value *deref = accessedDeref(instruction, modesOf(mode));
        const Variable *variable = deref && shader.typeOf(deref)->isVector() ? derefVariable(shader, deref) : nullptr;
        if (variable && instruction->opcode() != Opcode::CopyDeref)
            accesses.push_back({instruction, variable, firstWordOf(shader, *variable, deref)});
    });
    return accesses;
}

uint32_t componentsRead(const Value *value)
{
    uint32_t mask = 0;
    for (const Use *use : value->uses()) {
        if (use->user->is(Category::Alu)) {
            for (unsigned i = 0; i < use->user->aluSourceComponents(); ++i)
                mask |= 1u << use->swizzle[i];
        } else {
            mask |= use->user->opcode() == Opcode::StoreDeref ? use->user->attribute(Attribute::WriteMask) : 0xf;
        }
    }
    return mask;
}

VaryingWords findWordsWritten(const Shader &shader)
{
    VaryingWords written;
    for (const VaryingAccess &store : findVaryingAccesses(shader, Mode::ShaderOut)) {
        if (!store.isStore())
            continue;
        if (!store.firstWord) {
            written |= wordSetOf(*store.variable);
            continue;
        }
        for (unsigned i = 0; i < store.value()->components(); ++i) {
            if (store.instruction->attribute(Attribute::WriteMask) >> i & 1)
                written.set(store.wordOf(i));
        }
    }
    return written;
}

VaryingWords findWordsRead(const Shader &shader, Mode mode)
{
    VaryingWords read;
    for (const VaryingAccess &access : findVaryingAccesses(shader, mode)) {
        if (access.isStore())
            continue;
        if (!access.firstWord) {
            read |= wordSetOf(*access.variable);
            continue;
        }
        const uint32_t mask = componentsRead(access.instruction);
        for (unsigned i = 0; i < access.instruction->components(); ++i)
            read[access.wordOf(i)] = read[access.wordOf(i)] || (mask >> i & 1);
    }
    return read;
}

void replaceComponents(Shader &shader, Instruction *load, uint32_t mask, const Constant &bits)
{
    Builder b(shader);
    b.startReplacing(load);
    b.setCursor(Cursor::after(load));
    Value *constant = b.constant(load->bitSize(), load->components(), bits);
    if ((~mask & lowBits(load->components())) == 0)
        return shader.replace(load, constant);
    std::vector<Src> components;
    for (unsigned i = 0; i < load->components(); ++i)
        components.push_back(Src(mask >> i & 1 ? constant : load).channel(i));
    shader.replaceUses(load, b.vec(components));
}

std::string placeText(const Varying &varying)
{
    const std::string slot = FieldSyntax{"", FieldSyntax::Form::Slot}.print(varying.location);
    return varying.component == 0 ? slot : slot + '.' + componentLetters[varying.component % wordsInSlot];
}

} // namespace passlens
