#pragma once

#include "compiler/ir/enums.h"
#include "compiler/ir/linked_range.h"
#include "compiler/ir/opcode.h"
#include "compiler/support/origin.h"

#include <bit>
#include <cassert>

namespace passlens {

class Block;
class CfNode;
class Instruction;

/// An instruction defines at most one SSA value, and stands for it.
using Value = Instruction;

/// The bits of each component, zero-extended. True is all ones at the boolean's bit size.
using Constant = std::array<uint64_t, maxComponents>;

constexpr uint64_t lowBits(unsigned count)
{
    return count >= 64 ? ~uint64_t(0) : (uint64_t(1) << count) - 1;
}

using Swizzle = std::array<uint8_t, maxComponents>;
constexpr Swizzle identitySwizzle{0, 1, 2, 3};

/// One source of an instruction, and a link in its value's use list. Only Shader writes to it.
struct Use
{
    Value *value = nullptr;
    Instruction *user = nullptr;
    Use *previous = nullptr;
    Use *next = nullptr;
    Swizzle swizzle = identitySwizzle; ///< Only ALU instructions swizzle.
    uint32_t tag = 0;                  ///< Phi: the id of the predecessor. Texture: a TexSource.

    unsigned index() const;
    static Use *nextOf(const Use *use) { return use->next; }
};

/// Some components of a value, as an ALU instruction reads them.
struct Src
{
    Src() = default;
    Src(Value *whole);
    Src(Value *from, Swizzle order, unsigned count) : value(from), swizzle(order), components(uint8_t(count)) {}

    Src channel(unsigned index) const { return channels(index, 1); }
    Src channels(unsigned first, unsigned count) const;
    /// Picks from the components that this source has already picked.
    Src swizzled(Swizzle order, unsigned count) const;
    bool isWhole() const;

    Value *value = nullptr;
    Swizzle swizzle = identitySwizzle;
    uint8_t components = 0;
};

/// All of an instruction but its sources and its place: what the history stores and a clone copies.
struct InstructionData
{
    Opcode opcode = Opcode::Undef;
    uint8_t bitSize = 0; ///< 0 if it defines no value.
    uint8_t components = 0;
    bool exact = false; ///< `precise`: no rewrite may change its result.
    Origin origin{};
    std::array<uint32_t, maxAttributes> words{}; ///< The attributes in the table's order, or a constant.
};

/// Read-only: every change goes through Shader, which reports it to the history.
class Instruction
{
public:
    Id id() const { return m_id; }
    const InstructionData &data() const { return m_data; }
    Opcode opcode() const { return m_data.opcode; }
    const OpcodeInfo &info() const { return infoOf(opcode()); }
    Category category() const { return info().category; }
    bool is(Category wanted) const { return category() == wanted; }
    bool isPhi() const { return opcode() == Opcode::Phi; }
    bool isConstant() const { return opcode() == Opcode::LoadConst; }
    bool isUndef() const { return opcode() == Opcode::Undef; }

    bool hasValue() const { return m_data.bitSize != 0; }
    unsigned bitSize() const { return m_data.bitSize; }
    unsigned components() const { return m_data.components; }
    bool exact() const { return m_data.exact; }
    const Origin &origin() const { return m_data.origin; }

    unsigned sourceCount() const { return m_sourceCount; }
    std::span<Use> sources() const { return {m_sources, m_sourceCount}; }
    Use &use(unsigned index) const { return m_sources[index]; }
    Value *source(unsigned index) const { return m_sources[index].value; }
    /// ALU: how many components it reads from each source.
    unsigned aluSourceComponents() const { return info().sourceComponents ? info().sourceComponents : components(); }
    Src aluSource(unsigned index) const { return {source(index), use(index).swizzle, aluSourceComponents()}; }
    /// The source with this tag, or null.
    Use *findSource(uint32_t tag) const;
    Value *texSource(TexSource role) const;
    Value *phiSource(const Block *predecessor) const;

    LinkedRange<Use, Use::nextOf> uses() const { return LinkedRange<Use, Use::nextOf>(m_firstUse); }
    bool hasUses() const { return m_firstUse != nullptr; }
    /// The only use, or null if there are none or several.
    Use *singleUse() const { return m_firstUse && !m_firstUse->next ? m_firstUse : nullptr; }

    template <typename T = uint32_t>
    T attribute(Attribute which) const
    {
        assert(info().has(which));
        return T(m_data.words[info().attributeSlots[size_t(which)]]);
    }
    /// Of a deref.
    Mode mode() const { return attribute<Mode>(Attribute::Mode); }
    /// Of a load_const.
    Constant constant() const { return std::bit_cast<Constant>(m_data.words); }
    /// The first component, if this is a load_const.
    std::optional<uint32_t> constantUint() const
    {
        return isConstant() ? std::optional(uint32_t(constant()[0])) : std::nullopt;
    }

    /// For the test of an if, the block before the if. Null once the instruction is removed.
    Block *block() const;
    /// Its block, or the If whose test it is.
    CfNode *parent() const { return m_parent; }
    bool isRemoved() const { return m_parent == nullptr; }
    Instruction *previous() const { return m_previous; }
    Instruction *next() const { return m_next; }
    static Instruction *nextOf(const Instruction *instruction) { return instruction->m_next; }
    static Instruction *previousOf(const Instruction *instruction) { return instruction->m_previous; }

private:
    friend class Shader;

    Instruction *m_previous = nullptr;
    Instruction *m_next = nullptr;
    CfNode *m_parent = nullptr;
    Use *m_sources = nullptr;
    Use *m_firstUse = nullptr;
    Id m_id = 0;
    uint32_t m_sourceCount = 0;
    InstructionData m_data;
    bool m_changed = false; ///< It is in Changes::instructions already.
};

inline unsigned Use::index() const
{
    return unsigned(this - user->sources().data());
}

inline Src::Src(Value *whole) : value(whole), components(uint8_t(whole->components())) {}

inline Src Src::channels(unsigned first, unsigned count) const
{
    return swizzled({uint8_t(first), uint8_t(first + 1), uint8_t(first + 2), uint8_t(first + 3)}, count);
}

inline Src Src::swizzled(Swizzle order, unsigned count) const
{
    Src picked(value, identitySwizzle, count);
    for (unsigned i = 0; i < count; ++i)
        picked.swizzle[i] = swizzle[order[i]];
    return picked;
}

} // namespace passlens
