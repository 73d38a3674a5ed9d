#pragma once

#include "compiler/passes/common/pattern.h"
#include "compiler/profile/profile.h"

#include <functional>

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
    /// It matches only at the bit sizes at which its replacement fits.
    FromUser = 1 << 3,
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
        uint64_t filter; ///< Bits for the opcodes that a root must have among its sources, and among theirs.
    };

    /// Hears of each rewrite, and how many in a row have started from one instruction. It returns false to end the
    /// run, and must do so if they go on for ever.
    using Watcher = std::function<bool(const Entry &rule, const Value &replaced, int rewrites)>;

    RuleSet() = default;
    /// For rules that are known to parse.
    explicit RuleSet(std::span<const Rule> rules);

    void add(const Rule &rule, Rewrite rewrite);

    /// Rewrites each instruction, and then what it became. Says whether any rule matched.
    bool apply(Shader &shader, const Profile &profile, const Watcher &watcher = {}) const;

private:
    std::array<std::vector<Entry>, size_t(Opcode::Count)> m_byOpcode;
};

} // namespace passlens
