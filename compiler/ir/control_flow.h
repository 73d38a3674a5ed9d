#pragma once

#include "compiler/ir/instruction.h"

#include <memory>
#include <string>
#include <vector>

// Control flow is a tree. Every list starts and ends with a block, and has one block between any two ifs or loops.
// Phis come first in a block. A jump comes last in a block that is the last of its list. A loop repeats until a break.
namespace passlens {

class Function;
class If;
class Loop;
class Shader;
struct Type;

class CfList;

class CfNode
{
public:
    enum class Kind : uint8_t { Block, If, Loop, Function };

    Kind kind() const { return m_kind; }
    /// Blocks, loops and functions each count from 1. An if has the id of its test.
    Id id() const { return m_id; }
    Block *asBlock() const;
    If *asIf() const;
    Loop *asLoop() const;

    CfList *list() const { return m_list; }
    CfNode *parent() const;
    CfNode *previous() const { return m_previous; }
    CfNode *next() const { return m_next; }
    static CfNode *nextOf(const CfNode *node) { return node->m_next; }
    /// Of an if or a loop.
    Block *blockBefore() const { return m_previous->asBlock(); }
    Block *blockAfter() const { return m_next->asBlock(); }

    Function *function() const { return m_function; }
    /// The innermost loop around this node, or null.
    Loop *enclosingLoop() const;
    /// Whether a node lies within this one, at any depth.
    bool contains(const CfNode *node) const;

protected:
    CfNode(Kind kind, Id id) : m_id(id), m_kind(kind) {}

private:
    friend class Shader;

    Function *m_function = nullptr;
    CfList *m_list = nullptr;
    CfNode *m_previous = nullptr;
    CfNode *m_next = nullptr;
    Id m_id;
    Kind m_kind;
};

/// The blocks from one to another in the order of the text, nested ones included. Each block comes after its
/// dominators. The next block is found after the loop's body has run, so blocks that the body inserts are visited.
class BlockRange
{
public:
    class Iterator
    {
    public:
        explicit Iterator(Block *block) : m_block(block) {}
        Block *operator*() const { return m_block; }
        Iterator &operator++();
        bool operator!=(const Iterator &other) const { return m_block != other.m_block; }

    private:
        Block *m_block;
    };

    BlockRange(Block *first, const Block *last);
    Iterator begin() const { return Iterator(m_first); }
    Iterator end() const { return Iterator(m_end); }

private:
    Block *m_first;
    Block *m_end;
};

class CfList
{
public:
    explicit CfList(CfNode *owner) : m_owner(owner) {}
    CfList(const CfList &) = delete;

    CfNode *owner() const { return m_owner; }
    Block *firstBlock() const { return m_first->asBlock(); }
    Block *lastBlock() const { return m_last->asBlock(); }
    bool isOneBlock() const { return m_first == m_last; }
    LinkedRange<CfNode, CfNode::nextOf> nodes() const { return LinkedRange<CfNode, CfNode::nextOf>(m_first); }
    BlockRange blocks() const { return {firstBlock(), lastBlock()}; }

private:
    friend class Shader;

    CfNode *m_owner;
    CfNode *m_first = nullptr;
    CfNode *m_last = nullptr;
};

class Block : public CfNode
{
    static Instruction *nextPhi(const Instruction *phi)
    {
        return phi->next() && phi->next()->isPhi() ? phi->next() : nullptr;
    }

public:
    explicit Block(Id id) : CfNode(Kind::Block, id) {}

    Instruction *first() const { return m_first; }
    Instruction *last() const { return m_last; }
    bool isEmpty() const { return m_first == nullptr; }
    auto instructions() const { return LinkedRange<Instruction, Instruction::nextOf>(m_first); }
    auto instructionsBackwards() const { return LinkedRange<Instruction, Instruction::previousOf>(m_last); }
    bool hasPhis() const { return m_first && m_first->isPhi(); }
    auto phis() const { return LinkedRange<Instruction, nextPhi>(hasPhis() ? m_first : nullptr); }
    Instruction *firstAfterPhis() const { return m_lastPhi ? m_lastPhi->next() : m_first; }
    /// The break, continue or return that ends the block, or null.
    Instruction *jump() const { return m_last && m_last->is(Category::Jump) ? m_last : nullptr; }
    /// The if that follows the block, or null. Its test reads a value here, but is not among instructions().
    If *followingIf() const { return next() ? next()->asIf() : nullptr; }

    /// Found from the tree. Only before an if is the second not null; at the function's end both are.
    std::array<Block *, 2> successors() const;
    /// The neighbours in the order of the text, or null.
    Block *nextBlock() const;
    Block *previousBlock() const;

private:
    friend class Shader;

    Instruction *m_first = nullptr;
    Instruction *m_last = nullptr;
    Instruction *m_lastPhi = nullptr;
};

class If : public CfNode
{
public:
    explicit If(Instruction *test) : CfNode(Kind::If, test->id()), m_test(test) {}

    /// The instruction that holds the condition as its one source, so that every use has an instruction as its user.
    Instruction *test() const { return m_test; }
    Value *condition() const { return m_test->source(0); }
    CfList &thenList() const { return m_then; }
    CfList &elseList() const { return m_else; }
    CfList &branch(bool taken) const { return taken ? m_then : m_else; }

private:
    Instruction *m_test;
    mutable CfList m_then{this};
    mutable CfList m_else{this};
};

class Loop : public CfNode
{
public:
    Loop(Id id, Origin origin) : CfNode(Kind::Loop, id), m_origin(origin) {}

    CfList &body() const { return m_body; }
    Block *header() const { return m_body.firstBlock(); }
    const Origin &origin() const { return m_origin; }

private:
    Origin m_origin;
    mutable CfList m_body{this};
};

/// A pointer if it has a type, and otherwise an SSA value.
struct Parameter
{
    std::string name;
    const Type *type = nullptr;
    Mode mode = Mode::FunctionTemp;
    uint8_t bitSize = 32;
    uint8_t components = 1;
};

struct Signature
{
    std::string name; ///< Unique in its shader.
    std::vector<Parameter> parameters{};
    bool isEntryPoint = false;
    Origin origin{};
};

/// What a function can cache. A pass names those that stay true when it changes something.
enum Analysis : unsigned {
    NoAnalyses = 0,
    BlockIndexAnalysis = 1 << 0,
    DominanceAnalysis = 1 << 1,
    LoopAnalysis = 1 << 2,
    LivenessAnalysis = 1 << 3,
    ControlFlowAnalyses = BlockIndexAnalysis | DominanceAnalysis,
};

class Function : public CfNode
{
public:
    Function(const Shader &shader, Id id, Signature signature)
        : CfNode(Kind::Function, id), m_shader(shader), m_signature(std::move(signature))
    {}

    const Shader &shader() const { return m_shader; }
    const Signature &signature() const { return m_signature; }
    const std::string &name() const { return m_signature.name; }
    CfList &body() const { return m_body; }
    Block *entryBlock() const { return m_body.firstBlock(); }
    BlockRange blocks() const { return m_body.blocks(); }

    /// Computes T(function) unless it is cached. T::kind is its Analysis. Edits do not drop the cache: the runner
    /// does after a pass, and a pass that needs an analysis after its own edits calls keepAnalyses() first.
    template <typename T>
    const T &analysis() const
    {
        std::shared_ptr<const void> &slot = m_analyses[std::countr_zero(unsigned(T::kind))];
        if (!slot)
            slot = std::make_shared<const T>(*this);
        return *static_cast<const T *>(slot.get());
    }
    bool hasAnalysis(Analysis kind) const { return m_analyses[std::countr_zero(unsigned(kind))] != nullptr; }
    /// Drops every cached analysis that is not in the set.
    void keepAnalyses(unsigned kept) const;

private:
    friend class Shader;

    const Shader &m_shader;
    Signature m_signature;
    mutable CfList m_body{this};
    mutable std::array<std::shared_ptr<const void>, 4> m_analyses;
    bool m_changed = false; ///< It is in Changes::functions already.
};

/// A place between instructions.
struct Cursor
{
    static Cursor before(Instruction *instruction);
    static Cursor after(Instruction *instruction) { return {instruction->block(), instruction->next()}; }
    static Cursor atStart(Block *block) { return {block, block->first()}; }
    static Cursor afterPhis(Block *block) { return {block, block->firstAfterPhis()}; }
    static Cursor beforeJump(Block *block) { return {block, block->jump()}; }
    static Cursor atEnd(Block *block) { return {block, nullptr}; }

    Block *block = nullptr;
    Instruction *next = nullptr; ///< Null at the block's end.
};

inline Block *CfNode::asBlock() const
{
    return m_kind == Kind::Block ? static_cast<Block *>(const_cast<CfNode *>(this)) : nullptr;
}

inline If *CfNode::asIf() const
{
    return m_kind == Kind::If ? static_cast<If *>(const_cast<CfNode *>(this)) : nullptr;
}

inline Loop *CfNode::asLoop() const
{
    return m_kind == Kind::Loop ? static_cast<Loop *>(const_cast<CfNode *>(this)) : nullptr;
}

inline CfNode *CfNode::parent() const
{
    return m_list ? m_list->owner() : nullptr;
}

inline Cursor Cursor::before(Instruction *instruction)
{
    const CfNode *parent = instruction->parent();
    return parent->asBlock() ? Cursor{parent->asBlock(), instruction} : atEnd(parent->blockBefore());
}

} // namespace passlens
