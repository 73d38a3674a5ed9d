#include "compiler/ir/builder.h"

#include "compiler/ir/deref.h"
#include "compiler/ir/edit_control_flow.h"

#include <algorithm>

namespace passlens {

void Builder::setOrigin(Origin origin)
{
    m_origin = origin;
    m_parent = nullptr;
}

Instruction *Builder::create(InstructionData data, unsigned sourceCount)
{
    data.origin = m_origin;
    data.exact = (data.exact || m_exact) && infoOf(data.opcode).category == Category::Alu;
    Instruction *instruction = m_shader.create(data, sourceCount);
    if (m_parent)
        m_shader.recordMade(m_parent, instruction);
    return instruction;
}

Instruction *Builder::withSources(Instruction *instruction, std::span<Value *const> sources)
{
    for (unsigned i = 0; i < sources.size(); ++i)
        m_shader.setSource(instruction->use(i), sources[i]);
    return instruction;
}

Instruction *Builder::withSources(Instruction *instruction, std::span<const TaggedSource> sources)
{
    for (unsigned i = 0; i < sources.size(); ++i) {
        m_shader.setSource(instruction->use(i), sources[i].value);
        m_shader.setTag(instruction->use(i), sources[i].tag);
    }
    return instruction;
}

Instruction *Builder::make(Opcode opcode, unsigned bitSize, unsigned components, unsigned sourceCount,
                           Attributes attributes)
{
    Instruction *instruction = create({opcode, uint8_t(bitSize), uint8_t(components)}, sourceCount);
    for (const AttributeValue &value : attributes)
        m_shader.setAttribute(instruction, value.attribute, value.word);
    m_shader.insert(instruction, m_cursor);
    return instruction;
}

Instruction *Builder::makeLike(const Instruction *model, unsigned sourceCount)
{
    Instruction *instruction = create(model->data(), sourceCount);
    m_shader.insert(instruction, m_cursor);
    return instruction;
}

Value *Builder::constant(unsigned bitSize, unsigned components, const Constant &bits)
{
    Constant clean{};
    for (unsigned i = 0; i < components; ++i)
        clean[i] = bits[i] & lowBits(bitSize);
    Value *value = make(Opcode::LoadConst, bitSize, components, 0);
    m_shader.edit(value).words = std::bit_cast<decltype(InstructionData::words)>(clean);
    return value;
}

Value *Builder::constFloat(float value)
{
    return constant(32, 1, {std::bit_cast<uint32_t>(value)});
}

Value *Builder::constDouble(double value)
{
    return constant(64, 1, {std::bit_cast<uint64_t>(value)});
}

Value *Builder::constInt(int64_t value, unsigned bitSize)
{
    return constant(bitSize, 1, {uint64_t(value)});
}

Value *Builder::constBool(bool value)
{
    return constant(1, 1, {value});
}

Value *Builder::undef(unsigned bitSize, unsigned components)
{
    return make(Opcode::Undef, bitSize, components, 0);
}

Value *Builder::alu(Opcode opcode, std::span<const Src> sources)
{
    const OpcodeInfo &info = infoOf(opcode);
    assert(sources.size() == info.sourceCount);
    unsigned bitSize = fixedBitSize(info.resultType);
    unsigned components = info.resultComponents;
    for (unsigned i = 0; i < sources.size(); ++i) {
        if (bitSize == 0 && info.sourceTypes[i] <= AluType::Uint)
            bitSize = sources[i].value->bitSize();
        if (info.resultComponents == 0)
            components = std::max<unsigned>(components, sources[i].components);
    }
    Value *value = make(opcode, bitSize, components, info.sourceCount);
    for (unsigned i = 0; i < sources.size(); ++i)
        m_shader.setAluSource(value->use(i), sources[i]);
    return value;
}

Value *Builder::materialise(Src source)
{
    return source.isWhole() ? source.value : alu(Opcode::Mov, {source});
}

Value *Builder::vec(std::span<const Src> scalars)
{
    return scalars.size() == 1 ? materialise(scalars[0]) : alu(vectorOpcode(unsigned(scalars.size())), scalars);
}

Value *Builder::dot(Src a, Src b)
{
    constexpr Opcode opcodes[] = {Opcode::Fmul, Opcode::Fdot2, Opcode::Fdot3, Opcode::Fdot4};
    return alu(opcodes[a.components - 1], {a, b});
}

Value *Builder::fromWords(std::span<const Src> words, unsigned bitSize)
{
    if (bitSize != 64)
        return vec(words);
    std::array<Src, maxComponents> scalars;
    for (size_t i = 0; i < words.size() / 2; ++i)
        scalars[i] = alu(Opcode::Pack64Split, words.subspan(2 * i, 2));
    return vec({scalars.data(), words.size() / 2});
}

Src Builder::wordOf(Src vector, unsigned index)
{
    if (vector.value->bitSize() != 64)
        return vector.channel(index);
    return alu(index % 2 ? Opcode::Unpack64SplitY : Opcode::Unpack64SplitX, {vector.channel(index / 2)});
}

Value *Builder::extractComponent(Src vector, Value *index)
{
    const unsigned last = vector.components - 1u;
    if (const std::optional<uint32_t> known = index->constantUint())
        return channel(vector, std::min(*known, last));
    Src picked = vector.channel(last);
    for (unsigned i = last; i-- > 0;)
        picked = alu(Opcode::Bcsel, {alu(Opcode::Ieq, {index, constInt(i)}), vector.channel(i), picked});
    return materialise(picked);
}

Value *Builder::insertComponent(Src vector, Src scalar, Value *index)
{
    if (const std::optional<uint32_t> known = index->constantUint()) {
        std::array<Src, maxComponents> scalars;
        for (unsigned i = 0; i < vector.components; ++i)
            scalars[i] = i == *known ? scalar : vector.channel(i);
        return vec({scalars.data(), vector.components});
    }
    return alu(Opcode::Bcsel,
               {alu(Opcode::Ieq, {index, constant(32, vector.components, {0, 1, 2, 3})}), scalar, vector});
}

Instruction *Builder::intrinsic(Opcode opcode, std::initializer_list<Value *> sources, Attributes attributes)
{
    const Shape shape = infoOf(opcode).resultShape;
    assert(shape <= Shape::Four);
    return load(opcode, shape == Shape::Nothing ? 0 : 32, unsigned(shape), sources, attributes);
}

Value *Builder::load(Opcode opcode, unsigned bitSize, unsigned components, std::initializer_list<Value *> sources,
                     Attributes attributes)
{
    return withSources(make(opcode, bitSize, components, unsigned(sources.size()), attributes), std::span(sources));
}

Value *Builder::texture(Opcode opcode, unsigned components, std::span<const TaggedSource> sources,
                        Attributes attributes)
{
    return withSources(make(opcode, 32, components, unsigned(sources.size()), attributes), sources);
}

Instruction *Builder::call(const Function *callee, std::span<Value *const> arguments)
{
    return withSources(make(Opcode::Call, 0, 0, unsigned(arguments.size()), {{Attribute::Callee, callee->id()}}),
                       arguments);
}

Value *Builder::phi(Block *block, unsigned bitSize, unsigned components, std::span<const TaggedSource> sources)
{
    Value *value = create({Opcode::Phi, uint8_t(bitSize), uint8_t(components)}, unsigned(sources.size()));
    m_shader.insert(value, Cursor::afterPhis(block));
    return withSources(value, sources);
}

Value *Builder::derefVar(const Variable *variable)
{
    return intrinsic(Opcode::DerefVar, {},
                     {{Attribute::Type, variable->type->index},
                      {Attribute::Mode, variable->mode},
                      {Attribute::Variable, variable->id}});
}

Value *Builder::derefParam(const Function *function, unsigned index)
{
    const Parameter &parameter = function->signature().parameters[index];
    return intrinsic(
        Opcode::DerefParam, {},
        {{Attribute::Type, parameter.type->index}, {Attribute::Mode, parameter.mode}, {Attribute::Param, index}});
}

Value *Builder::derefStruct(Value *parent, unsigned member)
{
    return intrinsic(Opcode::DerefStruct, {parent},
                     {{Attribute::Type, m_shader.typeOf(parent)->members[member].type->index},
                      {Attribute::Mode, parent->mode()},
                      {Attribute::Member, member}});
}

Value *Builder::derefArray(Value *parent, Value *index)
{
    return intrinsic(Opcode::DerefArray, {parent, index},
                     {{Attribute::Type, m_shader.typeOf(parent)->element->index}, {Attribute::Mode, parent->mode()}});
}

Value *Builder::derefCast(Value *address, const Type *type, Mode mode)
{
    return intrinsic(Opcode::DerefCast, {address}, {{Attribute::Type, type->index}, {Attribute::Mode, mode}});
}

Value *Builder::derefAddress(Value *deref)
{
    const AddressShape shape = addressShape(deref->mode());
    return load(Opcode::DerefAddress, shape.bitSize, shape.components, {deref});
}

Value *Builder::derefChild(Value *parent, unsigned index)
{
    return m_shader.typeOf(parent)->isStruct() ? derefStruct(parent, index) : derefArray(parent, constInt(index));
}

Value *Builder::loadDeref(Value *deref, uint32_t access)
{
    const Type *type = m_shader.typeOf(deref);
    return load(Opcode::LoadDeref, type->bitSize(), type->length, {deref}, {{Attribute::Access, access}});
}

Instruction *Builder::storeDeref(Value *deref, Value *value, uint32_t writeMask, uint32_t access)
{
    return intrinsic(Opcode::StoreDeref, {deref, value},
                     {{Attribute::WriteMask, writeMask & lowBits(value->components())}, {Attribute::Access, access}});
}

const Variable *Builder::addLocal(std::string_view name, const Type *type)
{
    return m_shader.addVariable(
        {.name = std::string(name), .type = type, .function = block()->function()->id(), .origin = m_origin});
}

If *Builder::pushIf(Value *condition)
{
    If *branch = m_shader.createIf(create({Opcode::If}, 1));
    m_shader.setSource(branch->test()->use(0), condition);
    insertNode(m_shader, branch, m_cursor);
    m_cursor = Cursor::atEnd(branch->thenList().lastBlock());
    return branch;
}

Loop *Builder::pushLoop()
{
    Loop *loop = m_shader.createLoop(m_origin);
    insertNode(m_shader, loop, m_cursor);
    m_cursor = Cursor::atEnd(loop->header());
    return loop;
}

Value *Builder::ifPhi(const If *branch, Value *thenValue, Value *elseValue)
{
    const TaggedSource sources[] = {{branch->thenList().lastBlock(), thenValue},
                                    {branch->elseList().lastBlock(), elseValue}};
    return phi(branch->blockAfter(), thenValue->bitSize(), thenValue->components(), sources);
}

} // namespace passlens
