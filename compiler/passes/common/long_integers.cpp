#include "compiler/passes/common/long_integers.h"

namespace passlens::words {
namespace {

using enum Opcode;

Words eachWord(Opcode opcode, const Words &a, const Words &b)
{
    Words result;
    for (size_t i = 0; i < a.size(); ++i)
        result.push_back({opcode, {a[i], b[i]}});
    return result;
}

/// What a shift of a word pushes into its neighbour: a shift the other way by 32 - count. That takes two steps, since
/// a count of 32 would wrap to 0.
Word spill(Opcode otherWay, const Word &word, const Word &count)
{
    if (const std::optional<uint32_t> known = count.constant())
        return *known % 32 == 0 ? Word(0) : Word(otherWay, {word, 32 - *known % 32});
    return {otherWay, {Word(otherWay, {word, 1}), ~count}};
}

Word withinWord(const Word &count)
{
    return count.constant() ? count & 31 : count;
}

Word movesWords(const Word &count, size_t distance)
{
    return differ(count & int64_t(32 * distance), 0);
}

struct Shifted
{
    Words kept;
    Word lost; ///< 0 only if every bit that was shifted out is.
};

/// Whole words move first, by each power of two in the count, and then the bits within them.
Shifted shiftRight(Opcode shift, Words a, const Word &count)
{
    const Word fill = shift == Ishr ? signMask(a.back()) : 0;
    Word lost = 0;
    for (size_t distance = a.size() / 2; distance > 0; distance /= 2) {
        const Word moves = movesWords(count, distance);
        const auto firstKept = a.begin() + ptrdiff_t(distance);
        lost = lost | choose(moves, anyBits(Words(a.begin(), firstKept)), 0);
        Words moved(firstKept, a.end());
        moved.resize(a.size(), fill);
        a = choose(moves, moved, a);
    }
    lost = lost | spill(Ishl, a.front(), count);
    for (size_t i = 0; i + 1 < a.size(); ++i)
        a[i] = a[i] >> withinWord(count) | spill(Ishl, a[i + 1], count);
    a.back() = {shift, {a.back(), withinWord(count)}};
    return {a, lost};
}

/// The highest words decide, with `highest` as their comparison, unless they are equal.
Word compare(Opcode highest, const Words &a, const Words &b)
{
    Word result = below(a.front(), b.front());
    for (size_t i = 1; i < a.size(); ++i)
        result = Word(i + 1 == a.size() ? highest : Ult, {a[i], b[i]}) | (equal(a[i], b[i]) & result);
    return result;
}

} // namespace

Words operator+(const Words &a, const Words &b)
{
    Words sum;
    Word carry = 0;
    for (size_t i = 0; i < a.size(); ++i) {
        // A sum that has wrapped is below both of its terms.
        const Word partial = a[i] + b[i];
        sum.push_back(partial + carry);
        carry = oneIf(below(partial, a[i].constant() ? a[i] : b[i]) | below(sum.back(), carry));
    }
    return sum;
}

Words operator-(const Words &a, const Words &b)
{
    Words difference;
    Word borrow = 0;
    for (size_t i = 0; i < a.size(); ++i) {
        const Word partial = a[i] - b[i];
        difference.push_back(partial - borrow);
        borrow = oneIf(below(a[i], b[i]) | below(partial, borrow));
    }
    return difference;
}

Words operator&(const Words &a, const Words &b)
{
    return eachWord(Iand, a, b);
}

Words operator|(const Words &a, const Words &b)
{
    return eachWord(Ior, a, b);
}

Words operator^(const Words &a, const Words &b)
{
    return eachWord(Ixor, a, b);
}

Words operator~(const Words &a)
{
    Words result;
    for (const Word &word : a)
        result.push_back(~word);
    return result;
}

Words multiply(const Words &a, const Words &b, size_t length)
{
    Words product(a.size() + b.size(), 0);
    for (size_t i = 0; i < a.size(); ++i) {
        Word carry = 0;
        for (size_t j = 0; j < b.size(); ++j) {
            // Two words hold a product of words and two more words.
            const Words column =
                Words{a[i] * b[j], Word(UmulHigh, {a[i], b[j]})} + Words{product[i + j], 0} + Words{carry, 0};
            product[i + j] = column[0];
            carry = column[1];
        }
        product[i + b.size()] = carry;
    }
    product.resize(length, 0);
    return product;
}

Words negateWhere(const Word &mask, const Words &a)
{
    Words one(a.size(), 0);
    one.front() = -mask;
    return (a ^ Words(a.size(), mask)) + one;
}

Words operator<<(const Words &a, const Word &count)
{
    Words result = a;
    for (size_t distance = a.size() / 2; distance > 0; distance /= 2) {
        Words moved(distance, 0);
        moved.insert(moved.end(), result.begin(), result.end() - ptrdiff_t(distance));
        result = choose(movesWords(count, distance), moved, result);
    }
    for (size_t i = a.size() - 1; i > 0; --i)
        result[i] = result[i] << withinWord(count) | spill(Ushr, result[i - 1], count);
    result.front() = result.front() << withinWord(count);
    return result;
}

Words operator>>(const Words &a, const Word &count)
{
    return shiftRight(Ushr, a, count).kept;
}

Words shiftRightSigned(const Words &a, const Word &count)
{
    return shiftRight(Ishr, a, count).kept;
}

Words shiftRightSticky(const Words &a, const Word &count)
{
    auto [kept, lost] = shiftRight(Ushr, a, count);
    kept.front() = kept.front() | oneIfAnyBit(lost);
    return kept;
}

Words narrowSticky(const Words &a, size_t length)
{
    const auto firstKept = a.end() - ptrdiff_t(length);
    Words kept(firstKept, a.end());
    kept.front() = kept.front() | oneIfAnyBit(anyBits(Words(a.begin(), firstKept)));
    return kept;
}

Word equal(const Words &a, const Words &b)
{
    Word result = equal(a.front(), b.front());
    for (size_t i = 1; i < a.size(); ++i)
        result = result & equal(a[i], b[i]);
    return result;
}

Word below(const Words &a, const Words &b)
{
    return compare(Ult, a, b);
}

Word less(const Words &a, const Words &b)
{
    return a.size() == 1 ? less(a.front(), b.front()) : compare(Ilt, a, b);
}

Word anyBits(const Words &a)
{
    Word result = 0;
    for (const Word &word : a)
        result = result | word;
    return result;
}

Word highestBit(const Words &a)
{
    // An empty word gives -1, which adding its position by 'or' keeps.
    Word result(UfindMsb, {a.front()});
    for (size_t i = 1; i < a.size(); ++i)
        result = max(result, Word(UfindMsb, {a[i]}) | int64_t(32 * i));
    return result;
}

Words choose(const Word &condition, const Words &ifTrue, const Words &ifFalse)
{
    Words result;
    for (size_t i = 0; i < ifTrue.size(); ++i)
        result.push_back(choose(condition, ifTrue[i], ifFalse[i]));
    return result;
}

} // namespace passlens::words
