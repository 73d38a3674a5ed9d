#pragma once

#include "compiler/intel/machine/inst.h"

#include <span>
#include <vector>

namespace passlens::intel {

constexpr uint32_t nowhere = ~uint32_t(0);

/// The positions of the parts of an if or a loop.
struct Construct
{
    uint32_t open = nowhere;      ///< if or do
    uint32_t otherwise = nowhere; ///< else
    uint32_t close = nowhere;     ///< endif or while
    uint32_t outerLoop = nowhere; ///< Of a loop: the number of the loop around it.
};

/// How the control-flow instructions of a program nest.
struct Structure
{
    explicit Structure(std::span<const Inst> code);

    /// Where the channels go that a branch takes away: for an if, those that fail its test.
    uint32_t targetOf(const Inst &branch, uint32_t position) const;

    std::vector<Construct> constructs; ///< By Inst::construct.
    std::vector<uint32_t> loopAt;      ///< For each position, the number of the innermost loop, or nowhere.
    uint32_t resume = nowhere;
};

/// A block is named after the instruction that starts it or that it follows, so its name lasts from phase to phase.
enum class BlockKind : uint8_t { Entry, Then, Else, EndIf, Loop, While, Done, Next, Resume, Count };

struct BasicBlock
{
    uint32_t first = 0;
    uint32_t end = 0;
    BlockKind kind = BlockKind::Entry;
    uint32_t construct = 0;
    /// Indices of blocks, or nowhere. They are the paths of one channel; the thread itself may run both.
    uint32_t next = nowhere;
    uint32_t target = nowhere;
};

std::vector<BasicBlock> findBlocks(std::span<const Inst> code, const Structure &structure);

} // namespace passlens::intel
