#pragma once

#include "compiler/listing/listing.h"

namespace passlens {

/// A bit for each byte of one register.
using ByteMask = uint32_t;

constexpr ByteMask allBytes = ~ByteMask(0);
constexpr int bytesInMask = 32;

/// What one operand does to one register.
struct RegisterTouch
{
    int access = 0;
    ByteMask bytes = 0;
    /// The bytes whose earlier content means nothing from here on. A predicated write has none. A read has some if it
    /// covers a part of a message that nothing sets.
    ByteMask cut = 0;
};

/// A hardware register, or as much of a virtual one.
struct TrackedRegister
{
    std::string name;
    Ref ref;
    std::vector<RegisterTouch> touches{}; ///< In the order of the accesses.
};

/// One operand, which may span consecutive registers.
struct RegisterAccess
{
    enum class Kind : uint8_t {
        Arrival, ///< The thread starts with it. Its line is the comment that says what it holds.
        Write,
        Read,
    };

    Kind kind = Kind::Read;
    uint8_t slot = 0; ///< Tells the operands of a line apart, in the same way at every step.
    int line = 0;
    int token = -1; ///< Index into Listing::tokens, or -1 if the text does not name the register.
    int block = 0;
    int firstRegister = 0;
    int registerCount = 1;

    bool defines() const { return kind != Kind::Read; }
};

/// The edges are the paths of one channel. The first block is the heading, where the payload arrives.
struct FlowBlock
{
    int firstLine = 0;
    int lastLine = 0;
    std::vector<int> successors{};
    std::vector<int> predecessors{};
};

/// The lines through which a register is taken by one value. Both ends are included.
struct RegisterLife
{
    int reg = 0;
    int firstLine = 0;
    int lastLine = 0;
    int firstTouch = 0; ///< Index into the register's touches.
    int touchCount = 0;
};

/// Who reads and writes which bytes in a machine listing, and how many registers that takes.
struct RegisterUsage
{
    bool allocated = false; ///< No register is virtual.
    int limit = 0;
    std::vector<TrackedRegister> registers;
    std::vector<RegisterAccess> accesses; ///< By line. A line's reads come before its writes.
    std::vector<FlowBlock> blocks;
    std::vector<RegisterLife> lives; ///< By register, then by line. Flags and their like have none.
    std::vector<int> pressure;       ///< By line: the live registers, or -1 where there is no instruction.
    std::vector<int> peaks;          ///< Lines, ascending.
    int highestPressure = 0;

    std::span<const RegisterAccess> accessesOf(int line) const;
    int indexOf(const RegisterAccess &access) const { return int(&access - accesses.data()); }
    /// The access must span the register. The result indexes its touches.
    int touchOf(int access, int reg) const;
    /// Such as r4[12–15] or v7–v7+1[0–63]. Bytes count from the first register; runs past `mostRuns` are left out.
    std::string bytesText(int access, int mostRuns) const;
};

/// The first line of each summit that stands out from the pressure around it, and is at least half the highest.
std::vector<int> findPeaks(std::span<const int> pressure);

} // namespace passlens
