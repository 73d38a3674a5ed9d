#pragma once

#include "compiler/passes/common/pattern.h"
#include "compiler/profile/profile.h"

namespace passlens {

class Shader;

enum RuleFlag : unsigned {
    BitExact = 0,
    /// It may round differently, or treat NaN, infinity or the sign of zero differently. It skips `exact` instructions.
    Inexact = 1 << 0,
    /// It removes an opcode that the back end lacks, so it applies to `exact` instructions too.
    Lowering = 1 << 1,
    /// Its replacement counts on each step's rounding, so later rules must leave it alone.
    MakesExact = 1 << 2,
};

/// A value of a profile's key.
struct Requirement
{
    bool Profile::*key = nullptr;
    bool value = true;

    bool isMetBy(const Profile &profile) const { return !key || profile.*key == value; }
};

constexpr Requirement with(bool Profile::*key)
{
    return {key, true};
}

constexpr Requirement without(bool Profile::*key)
{
    return {key, false};
}

struct Rule
{
    std::string_view name;
    std::string_view text; ///< PATTERN => REPLACEMENT
    unsigned flags = BitExact;
    Requirement requirement{};
};

/// The rules of opt_algebraic, opt_algebraic_late, lower_doubles and lower_int64.
std::span<const Rule> algebraicRules();
std::span<const Rule> lateAlgebraicRules();
std::span<const Rule> doubleRules();
std::span<const Rule> int64Rules();

/// Rules, parsed and indexed by opcode. Of those that match, the first that was added wins.
class RuleSet
{
public:
    struct Entry
    {
        std::string name;
        unsigned flags;
        Requirement requirement;
        Rewrite rewrite;
        uint64_t sourceOpcodes; ///< A filter: a bit for each opcode that the root's sources must have among them.
    };

    RuleSet() = default;
    /// For rules that are known to parse.
    explicit RuleSet(std::span<const Rule> rules);

    void add(const Rule &rule, Rewrite rewrite);

    /// Rewrites each instruction, and then what it became. Says whether any rule matched.
    bool apply(Shader &shader, const Profile &profile) const;

private:
    std::array<std::vector<Entry>, size_t(Opcode::Count)> m_byOpcode;
};

} // namespace passlens
