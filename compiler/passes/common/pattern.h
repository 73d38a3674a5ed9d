#pragma once

#include "compiler/ir/instruction.h"
#include "compiler/support/result.h"

// The language of algebraic rules, which docs/optimisation.md describes: `imul(x, #n:pow2)` => `ishl(x, find_lsb(n))`.
namespace passlens {

/// What follows a colon in a pattern.
enum class Constraint : uint8_t {
    None,
    Boolean,     ///< A value of one bit.
    PowerOfTwo,  ///< A constant whose components are positive powers of two as signed integers.
    NotNegative, ///< A float that, by the way it is computed, is not below zero.
    Once,        ///< An instruction with one use, so that it dies with the match.
    OnlyAdded,   ///< An instruction that only a few additions read, with or without a negation between.
};

struct PatternNode
{
    enum class Kind : uint8_t { Operation, Variable, Integer, Float, Boolean };

    bool isLiteral() const { return kind > Kind::Variable; }
    /// Of a literal.
    uint64_t bits(unsigned bitSize) const;

    Kind kind = Kind::Operation;
    Constraint constraint = Constraint::None;
    Opcode opcode = Opcode::Undef;
    bool onlyConstant = false;
    uint8_t bitSize = 0; ///< What `:32` or `:64` asks for; 0 is any.
    uint8_t variable = 0;
    uint8_t swapBit = 0; ///< A commutative operation in a pattern has one bit of the number of an attempt to match.
    bool hexadecimal = false;
    uint16_t column = 0; ///< Where it starts in the text.
    std::array<uint8_t, 4> sources{};
    double number = 0;
};

/// A pattern and its replacement. They share one table of nodes, in which each comes after its sources.
struct Rewrite
{
    static constexpr unsigned maxVariables = 8;

    std::vector<PatternNode> nodes;
    uint8_t pattern = 0;
    uint8_t replacement = 0;
    uint8_t variableCount = 0;
    uint8_t commutativeCount = 0;
    uint16_t replacementColumn = 0;
};

/// Parses `PATTERN => REPLACEMENT`. The column of a diagnostic counts within the text.
Result<Rewrite> parseRewrite(std::string_view text);

} // namespace passlens
