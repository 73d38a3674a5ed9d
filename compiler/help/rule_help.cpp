#include "compiler/help/rules.h"
#include "compiler/help/tables.h"
#include "compiler/passes/common/user_rules.h"
#include "compiler/profile/profile_keys.h"

namespace passlens {
namespace {

struct Gloss
{
    std::string_view name;
    Text help;
};

/// The reasons that passes give to Shader::setReason, other than rules.
constexpr Gloss rewrites[] = {
    {"fold_constants", TR_NOOP("Help", "All its sources had become constants, so the compiler computed the result.")},
    {"forward_store", TR_NOOP("Help", "The load would read what an earlier store wrote, so that value is used.")},
    {"repeated_load", TR_NOOP("Help", "An earlier load read the same place, and nothing can have changed it since.")},
    {"common_factor", TR_NOOP("Help", "A factor that several terms of a sum share is multiplied only once.")},
    {"fuse_every_product",
     TR_NOOP("Help", "The sum is regrouped, so that its products can be fused with its additions.")},
    {"cast_of_address", TR_NOOP("Help", "A pointer was turned into a number and back, so the pointer itself is used.")},
    {"address_of_cast", TR_NOOP("Help", "A number was turned into a pointer and back, so the number itself is used.")},
    {"loop_runs_once", TR_NOOP("Help", "The loop never repeats, so its breaks become ifs and the loop goes.")},
    {"remove_continue", TR_NOOP("Help", "A continue becomes an if around the code that it would skip.")},
    {"invert_condition",
     TR_NOOP("Help", "The two arms of the if change places, and its condition becomes the opposite.")},
    {"unnest_after_jump", TR_NOOP("Help", "One arm of the if ends in a jump, so the other arm can follow the if.")},
    {"phi_is_condition",
     TR_NOOP("Help", "A phi that is true after one arm and false after the other only repeats the condition.")},
    {"merge_nested_ifs", TR_NOOP("Help", "An if that holds only another if becomes one if on both conditions.")},
    {"condition_is_known",
     TR_NOOP("Help", "An if has tested this value on the way here, so it is known to be true or false.")},
    {"lower_int64_division",
     TR_NOOP("Help", "The target cannot divide 64-bit integers, so a loop does it by long division.")},
};

/// Followed by an opcode.
constexpr Gloss formulas[] = {
    {"soft_", TR_NOOP("Help", "The target has no doubles, so {0} is computed with 32-bit integers.")},
    {"lower_int64_", TR_NOOP("Help", "The target has no 64-bit integers, so {0} is computed on their two halves.")},
};

/// What a pattern may hold beyond opcodes, variables and numbers.
constexpr Gloss notations[] = {
    {"#", TR_NOOP("Help", "A name after # matches only a constant.")},
    {":once", TR_NOOP("Help", ":once matches only a result that has no other use.")},
    {":only_added", TR_NOOP("Help", ":only_added matches only a result that nothing but additions use.")},
    {":pow2", TR_NOOP("Help", ":pow2 matches only a power of two.")},
    {":bool", TR_NOOP("Help", ":bool matches only a one-bit value.")},
    {":not_negative", TR_NOOP("Help", ":not_negative matches only a float that is known not to be below zero.")},
    {":32", TR_NOOP("Help", ":32 matches only a 32-bit value.")},
    {":64", TR_NOOP("Help", ":64 matches only a 64-bit value.")},
};

/// Their notes are the names of the shader's variables, which may happen to be those of rules.
constexpr std::string_view passesThatNameVariables[] = {"lower_vars_to_ssa", "lower_locals_to_regs"};

/// The pattern, and under it each part of the replacement.
std::string inLines(std::string_view rule)
{
    std::string text(rule);
    const size_t arrow = text.find("=>");
    for (size_t end = text.find(';', arrow); end != text.npos; end = text.find(';', end + 1))
        text.insert(end + 1, "\n  ");
    return arrow == text.npos ? text : text.insert(arrow, "\n");
}

Text exactnessOf(const Rule &rule)
{
    if (rule.flags & FromUser)
        return TR_NOOP("Help", "A rule of your own need not be exact, and it applies to precise code too.");
    if (!(rule.flags & Inexact))
        return TR_NOOP("Help", "It is exact: both sides give the same result for every input.");
    if (rule.flags & Lowering) {
        return TR_NOOP("Help", "It is inexact: it may round differently. It applies to precise code all the same, "
                               "because the target lacks the opcode.");
    }
    return TR_NOOP("Help", "It is inexact: it may round differently, or treat NaN, infinity or the sign of zero "
                           "differently. It leaves precise code alone.");
}

Message requirementText(Requirement requirement)
{
    const auto key = std::ranges::find_if(profileKeys(), [&](const ProfileKey &candidate) {
        const auto *field = std::get_if<bool Profile::*>(&candidate.field);
        return field && *field == requirement.key;
    });
    return {TR_NOOP("Help", "It applies where the profile has {0}."),
            std::string(key->name) + (requirement.value ? "=on" : "=off")};
}

Help describe(std::span<const Rule *const> rules)
{
    const Rule &rule = *rules.front();
    Help help{std::string(rule.name), inLines(rule.text), {exactnessOf(rule)}};
    for (const Rule *each : rules) {
        if (each->requirement.key)
            help.sentences.push_back(requirementText(each->requirement));
    }
    for (const Gloss &notation : notations) {
        if (rule.text.find(notation.name) != rule.text.npos)
            help.sentences.emplace_back(notation.help);
    }
    return help;
}

} // namespace

std::optional<size_t> findUserRule(std::string_view name, std::span<const std::string> userRules)
{
    for (size_t index = 0; index < userRules.size(); ++index) {
        if (UserRules::nameOf(index) == name)
            return index;
    }
    return std::nullopt;
}

std::vector<const Rule *> builtInRulesNamed(std::string_view name)
{
    std::vector<const Rule *> found;
    for (const std::span<const Rule> rules : {algebraicRules(), lateAlgebraicRules(), doubleRules(), int64Rules()}) {
        for (const Rule &rule : rules) {
            if (rule.name == name)
                found.push_back(&rule);
        }
    }
    return found;
}

std::optional<Help> helpForRule(std::string_view name, std::span<const std::string> userRules)
{
    if (const std::optional<size_t> index = findUserRule(name, userRules)) {
        const Rule rule{name, userRules[*index], FromUser};
        return describe(std::array{&rule});
    }
    const std::vector<const Rule *> rules = builtInRulesNamed(name);
    return rules.empty() ? std::nullopt : std::optional(describe(rules));
}

std::optional<Help> helpForNote(std::string_view pass, std::string_view note, std::span<const std::string> userRules)
{
    if (std::ranges::count(passesThatNameVariables, pass) != 0)
        return std::nullopt;
    if (std::optional<Help> help = helpForRule(note, userRules))
        return help;
    if (const Gloss *rewrite = findRow(rewrites, note))
        return Help{std::string(note), {}, {rewrite->help}};
    for (const Gloss &formula : formulas) {
        if (note.starts_with(formula.name) && findOpcode(note.substr(formula.name.size())))
            return Help{std::string(note), {}, {Message(formula.help, note.substr(formula.name.size()))}};
    }
    return std::nullopt;
}

} // namespace passlens
