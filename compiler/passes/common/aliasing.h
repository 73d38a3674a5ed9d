#pragma once

#include "compiler/ir/builder.h"

// Which words of memory an instruction touches once lower_explicit_io has made its address a number.
namespace passlens {

struct Footprint
{
    enum class Kind : uint8_t { Load, Store, Atomic };

    Instruction *instruction = nullptr;
    Kind kind = Kind::Load;
    Mode memory = Mode::Ssbo;
    uint8_t addressSource = 0;
    uint32_t flags = 0;      ///< AccessFlags.
    uint32_t mask = 0;       ///< A bit for each word from the address on.
    Value *buffer = nullptr; ///< Null in memory that is not divided into buffers.
    Src base{};              ///< The run-time part of the address. Its value is null if there is none.
    uint64_t offset = 0;     ///< The constant part, in bytes.

    bool writes() const { return kind != Kind::Load; }
    /// What is loaded or stored.
    Value *value() const { return kind == Kind::Store ? instruction->source(0) : instruction; }
};

/// Nothing unless it accesses 32-bit words of a buffer, the push constants, or shared, global or scratch memory.
std::optional<Footprint> footprintOf(Instruction *instruction);

/// How many words after `from` the address of `to` is, if that is the same in every invocation.
std::optional<int64_t> wordsBetween(const Footprint &from, const Footprint &to);

/// The bits of `of.mask` for the words that `other` may touch too. Two storage buffers may be the same memory, and a
/// device address may lead into any, unless the source says `restrict`.
uint32_t overlap(const Footprint &of, const Footprint &other);

/// The memory whose contents may be different after an instruction that has no footprint. At a barrier the writes of
/// other invocations arrive.
Modes memoryChangedBy(const Instruction *instruction);

} // namespace passlens
