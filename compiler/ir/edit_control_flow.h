#pragma once

#include "compiler/ir/shader.h"

// Edits that keep the tree well formed, and keep each phi source with the block that now ends as its predecessor did.
// An edit that adds or removes an edge (a jump that comes, goes or changes its target) needs repairEdges afterwards.
namespace passlens {

/// Splits the cursor's block around a new if or loop with empty lists. The part before the cursor keeps the block's
/// id and phis.
void insertNode(Shader &shader, CfNode *node, Cursor cursor);

/// Removes an if or a loop with all that is in it, and joins the blocks around it. The phis of the block after it
/// must be gone.
void removeNode(Shader &shader, CfNode *node);

/// Removes what lies between two cursors of one list.
void removeRange(Shader &shader, Cursor begin, Cursor end);

/// Moves what lies between two cursors of one list to a block outside that range. `begin` is after any phis. If the
/// range ends with a jump, `target` is the end of a list.
void moveRange(Shader &shader, Cursor begin, Cursor end, Cursor target);

/// Makes each phi match its block's predecessors again: it loses the sources of lost edges, and reads an undefined
/// value along new ones. Uses of removed values become undefined too. It walks the whole function and drops its
/// analyses, so call it once after a batch of edits.
void repairEdges(Shader &shader, Function *function);

} // namespace passlens
