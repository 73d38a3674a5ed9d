#pragma once

#include "compiler/ir/control_flow.h"

// Where control can leave a part of the tree. These read the tree as it is, so they may be asked between edits.
namespace passlens {

bool endsWith(const Block *block, Opcode jump);

/// The blocks of a list that end with a break, or a continue, of the loop around the list.
std::vector<Block *> findJumps(const CfList &list, Opcode jump);
bool containsJump(const CfList &list, Opcode jump);
bool containsJump(const If *branch, Opcode jump);

/// Whether control can run off the end of a list, with every condition free to go either way.
bool fallsThrough(const CfList &list);

} // namespace passlens
