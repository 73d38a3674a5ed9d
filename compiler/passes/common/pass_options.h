#pragma once

#include "compiler/passes/common/rule_set.h"

#include <map>

namespace passlens {

struct PassContext;

/// The numbers that a user may set. Each is the row of passOptions() with this index.
enum class Limit : uint8_t {
    UnrollIterations,
    UnrollCostPerIteration,
    UnrollArrayFactor,
    SelectCost,
    MergedConditionCost,
    MergeCopiedCost,
    MergeHoistedCost,
    RememberedValues,
    VectorizeDistance,
};

struct PassOption
{
    std::string_view pass;
    std::string_view name;
    int usual = 1; ///< A switch is 0 or 1.
    int least = 0;
    int most = 1;
    Text help{};
    int Profile::*usualFromProfile = nullptr;
    const Rule *rule = nullptr; ///< The built-in rule that it switches, if any.

    bool isSwitch() const { return most == 1; }
    int usualFor(const Profile &profile) const { return usualFromProfile ? profile.*usualFromProfile : usual; }
    std::string textOf(int value) const { return !isSwitch() ? std::to_string(value) : value ? "on" : "off"; }
};

std::span<const PassOption> passOptions();

struct OptionSetting
{
    const PassOption *option = nullptr;
    int value = 0;
};

/// PASS.OPTION=VALUE. The column of a diagnostic counts within the text.
Result<OptionSetting> parseOptionSetting(std::string_view text);
std::string toString(const OptionSetting &setting);

/// The options that a user has set, for one compilation.
class PassSettings
{
public:
    /// For texts that parseOptionSetting accepts. The last value of an option counts.
    explicit PassSettings(std::span<const std::string> texts);

    std::optional<int> find(const PassOption &option) const;
    /// What it is unless it is set. An inexact rule follows its pass's switch for all of those.
    int usualValueOf(const PassOption &option, const Profile &profile) const;
    int valueOf(const PassOption &option, const Profile &profile) const;
    /// The built-in rules of a pass, without those that are off.
    std::vector<Rule> rulesOf(std::string_view pass) const;
    /// The same, ready to apply. Null if the pass has all its rules.
    const RuleSet *ruleSetOf(std::string_view pass) const;

private:
    bool isOnUnlessSet(const PassOption &option) const;

    std::map<const PassOption *, int> m_values;
    mutable std::map<std::string_view, RuleSet> m_ruleSets; ///< Made on first use, since parsing rules takes time.
};

int limitOf(const PassContext &context, Limit limit);
/// Whether the user has set it.
bool isSet(const PassContext &context, Limit limit);

} // namespace passlens
