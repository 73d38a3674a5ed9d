#pragma once

#include "compiler/passes/common/word.h"

// Integers of one, two or four words. Operands have one length, which the result has too unless it says otherwise.
namespace passlens::words {

Words operator+(const Words &a, const Words &b);
Words operator-(const Words &a, const Words &b);
Words operator&(const Words &a, const Words &b);
Words operator|(const Words &a, const Words &b);
Words operator^(const Words &a, const Words &b);
Words operator~(const Words &a);
/// The lowest `length` words of the unsigned product of numbers of any lengths.
Words multiply(const Words &a, const Words &b, size_t length);
/// `mask` is all ones to negate, and otherwise 0.
Words negateWhere(const Word &mask, const Words &a);

/// The count of a shift wraps at the number's length in bits.
Words operator<<(const Words &a, const Word &count);
Words operator>>(const Words &a, const Word &count);
Words shiftRightSigned(const Words &a, const Word &count);
/// Sets the lowest bit if any set bit is shifted out, so that rounding can still tell a tie from more.
Words shiftRightSticky(const Words &a, const Word &count);
/// The highest `length` words, with the lowest bit set likewise for the others.
Words narrowSticky(const Words &a, size_t length);

Word equal(const Words &a, const Words &b);
Word below(const Words &a, const Words &b);
Word less(const Words &a, const Words &b);
/// A word that is 0 only if all are.
Word anyBits(const Words &a);
/// The position of the highest set bit, or -1.
Word highestBit(const Words &a);
Words choose(const Word &condition, const Words &ifTrue, const Words &ifFalse);

} // namespace passlens::words
