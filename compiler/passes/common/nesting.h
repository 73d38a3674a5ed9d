#pragma once

namespace passlens {

class Block;
class Shader;

/// Inlining nests ifs and loops, and so does removing a return, a continue or a break. Much code walks the tree by
/// recursion, so no pass may leave it deeper than this.
constexpr unsigned maxNestingAfterPasses = 2048;

/// The first block that lies deeper than that, or null. Only the functions whose trees have changed are searched.
const Block *findBlockNestedTooDeep(const Shader &shader);

} // namespace passlens
