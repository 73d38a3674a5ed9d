#pragma once

#include "compiler/ir/builder.h"

#include <memory>

// Formulas over 32-bit words and booleans, for lowerings that are too long for a rule.
namespace passlens::words {

/// A formula for one scalar. Writing it makes no instruction: materialise() makes those that a result needs, in an
/// order that does not depend on the C++ compiler's order of evaluation. Constant parts are computed at once.
class Word
{
public:
    Word(int64_t constant);
    /// One component of a value that exists.
    explicit Word(Src scalar);
    Word(Opcode opcode, std::initializer_list<Word> sources);

    std::optional<uint32_t> constant() const;

private:
    friend class Emitter;
    struct Node;

    std::shared_ptr<const Node> m_node;
};

/// The words of a longer number, the lowest first.
using Words = std::vector<Word>;

/// Makes the instructions at the builder's cursor. Two words are packed into a 64-bit value.
Value *materialise(Builder &b, const Words &result);
/// The two halves of a 64-bit scalar, or else the scalar itself. It looks through copies and packs.
Words wordsOf(Src scalar);

Word operator+(const Word &a, const Word &b);
Word operator-(const Word &a, const Word &b);
Word operator-(const Word &a);
Word operator*(const Word &a, const Word &b);
Word operator&(const Word &a, const Word &b);
Word operator|(const Word &a, const Word &b);
Word operator^(const Word &a, const Word &b);
/// Also a boolean's 'not'.
Word operator~(const Word &a);
/// The count of a shift wraps at 32, and zeros come in.
Word operator<<(const Word &a, const Word &count);
Word operator>>(const Word &a, const Word &count);

Word equal(const Word &a, const Word &b);
Word differ(const Word &a, const Word &b);
/// Unsigned.
Word below(const Word &a, const Word &b);
/// These four are signed.
Word less(const Word &a, const Word &b);
Word min(const Word &a, const Word &b);
Word max(const Word &a, const Word &b);
Word clamp(const Word &a, const Word &least, const Word &most);

/// The boolean false.
Word never();
Word choose(const Word &condition, const Word &ifTrue, const Word &ifFalse);
Word oneIf(const Word &condition);
Word oneIfAnyBit(const Word &a);
/// All ones if the highest bit is set, and otherwise 0.
Word signMask(const Word &a);

} // namespace passlens::words
