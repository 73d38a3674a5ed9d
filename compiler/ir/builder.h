#pragma once

#include "compiler/ir/shader.h"

namespace passlens {

struct AttributeValue
{
    template <typename T>
    AttributeValue(Attribute which, T value) : attribute(which), word(uint32_t(value))
    {}

    Attribute attribute;
    uint32_t word;
};

/// A source of a phi or a texture instruction.
struct TaggedSource
{
    TaggedSource(const Block *predecessor, Value *source) : value(source), tag(predecessor->id()) {}
    TaggedSource(TexSource role, Value *source) : value(source), tag(uint32_t(role)) {}

    Value *value;
    uint32_t tag;
};

/// Makes instructions at a cursor, in order, and gives each its origin.
///
/// C++ leaves the order of a call's arguments open, and ids follow the order of creation. Sources therefore go in
/// braces, which are evaluated from left to right: b.alu(Opcode::Fadd, {b.alu(Opcode::Fneg, {x}), b.constFloat(1)}).
class Builder
{
public:
    using Attributes = std::initializer_list<AttributeValue>;

    explicit Builder(Shader &shader, Cursor cursor = {}) : m_shader(shader), m_cursor(cursor) {}

    Shader &shader() const { return m_shader; }
    Cursor cursor() const { return m_cursor; }
    Block *block() const { return m_cursor.next ? m_cursor.next->block() : m_cursor.block; }
    void setCursor(Cursor cursor) { m_cursor = cursor; }

    /// For instructions that descend from no other: those of the front end.
    void setOrigin(Origin origin);
    /// New instructions take this one's origin and exactness, and are recorded as made from it.
    void deriveFrom(const Instruction *instruction);
    /// deriveFrom, with the cursor before the instruction, or after the phis if it is one.
    void startReplacing(Instruction *instruction);
    void setExact(bool exact) { m_exact = exact; }

    /// Makes and inserts any instruction, with its sources still null.
    Instruction *make(Opcode opcode, unsigned bitSize, unsigned components, unsigned sourceCount,
                      Attributes attributes = {});
    /// Copies an instruction but for its sources, which are still null.
    Instruction *makeLike(const Instruction *model, unsigned sourceCount);

    Value *constant(unsigned bitSize, unsigned components, const Constant &bits);
    Value *constFloat(float value);
    Value *constDouble(double value);
    Value *constInt(int64_t value, unsigned bitSize = 32);
    Value *constBool(bool value);
    Value *undef(unsigned bitSize, unsigned components);

    /// The result is as wide as the widest source; a source with one component is repeated.
    Value *alu(Opcode opcode, std::span<const Src> sources);
    Value *alu(Opcode opcode, std::initializer_list<Src> sources) { return alu(opcode, std::span(sources)); }
    /// The source as a value of its own: itself if it is whole, and otherwise a mov.
    Value *materialise(Src source);
    Value *channel(Src source, unsigned index) { return materialise(source.channel(index)); }
    /// Gathers one to four scalars.
    Value *vec(std::span<const Src> scalars);
    Value *vec(std::initializer_list<Src> scalars) { return vec(std::span(scalars)); }
    /// The dot product of vectors of any equal length.
    Value *dot(Src a, Src b);
    /// Picks the component that a value names. Past the end it gives the last.
    Value *extractComponent(Src vector, Value *index);
    /// Replaces the component that a value names. Past the end it changes nothing.
    Value *insertComponent(Src vector, Src scalar, Value *index);

    /// Makes a vector of 32- or 64-bit numbers from its 32-bit words, low word first.
    Value *fromWords(std::span<const Src> words, unsigned bitSize);
    /// One 32-bit word of a vector of 32- or 64-bit numbers.
    Src wordOf(Src vector, unsigned index);

    /// An intrinsic without a result, or with a 32-bit one whose width is in the table.
    Instruction *intrinsic(Opcode opcode, std::initializer_list<Value *> sources = {}, Attributes attributes = {});
    /// An intrinsic with a result of this shape.
    Value *load(Opcode opcode, unsigned bitSize, unsigned components, std::initializer_list<Value *> sources = {},
                Attributes attributes = {});
    Value *texture(Opcode opcode, unsigned components, std::span<const TaggedSource> sources, Attributes attributes);
    Instruction *call(const Function *callee, std::span<Value *const> arguments);
    Instruction *jump(Opcode opcode) { return make(opcode, 0, 0, 0); }
    /// Goes after the other phis of the block, wherever the cursor is. Shader::addSource adds later sources.
    Value *phi(Block *block, unsigned bitSize, unsigned components, std::span<const TaggedSource> sources = {});

    Value *derefVar(const Variable *variable);
    Value *derefParam(const Function *function, unsigned index);
    Value *derefStruct(Value *parent, unsigned member);
    Value *derefArray(Value *parent, Value *index);
    Value *derefCast(Value *address, const Type *type, Mode mode);
    Value *derefAddress(Value *deref);
    /// A member, element, column or component.
    Value *derefChild(Value *parent, unsigned index);
    Value *loadDeref(Value *deref, uint32_t access = 0);
    /// The mask is cut to the value's width.
    Instruction *storeDeref(Value *deref, Value *value, uint32_t writeMask = 0xf, uint32_t access = 0);
    Instruction *copyDeref(Value *target, Value *source) { return intrinsic(Opcode::CopyDeref, {target, source}); }
    /// A new variable of the function that the cursor is in.
    const Variable *addLocal(std::string_view name, const Type *type);

    /// Leaves the cursor in the then branch.
    If *pushIf(Value *condition);
    void pushElse(const If *branch) { m_cursor = Cursor::atEnd(branch->elseList().lastBlock()); }
    /// Leaves the cursor in the body.
    Loop *pushLoop();
    /// Moves the cursor to just after an if or a loop.
    void pop(const CfNode *node) { m_cursor = Cursor::afterPhis(node->blockAfter()); }
    /// Joins one value from each branch of an if.
    Value *ifPhi(const If *branch, Value *thenValue, Value *elseValue);

private:
    Instruction *create(InstructionData data, unsigned sourceCount);
    Instruction *withSources(Instruction *instruction, std::span<Value *const> sources);
    Instruction *withSources(Instruction *instruction, std::span<const TaggedSource> sources);

    Shader &m_shader;
    Cursor m_cursor;
    Origin m_origin;
    const Instruction *m_parent = nullptr;
    bool m_exact = false;
};

inline void Builder::deriveFrom(const Instruction *instruction)
{
    m_origin = instruction->origin();
    m_parent = instruction;
    m_exact = instruction->exact();
}

inline void Builder::startReplacing(Instruction *instruction)
{
    deriveFrom(instruction);
    m_cursor = instruction->isPhi() ? Cursor::afterPhis(instruction->block()) : Cursor::before(instruction);
}

} // namespace passlens
