#include "compiler/passes/common/pass_options.h"

#include "compiler/passes/common/pass.h"
#include "compiler/support/lines.h"
#include "compiler/support/near_name.h"
#include "compiler/support/parse_number.h"

#include <algorithm>

namespace passlens {
namespace {

// In the order of Limit. A cost counts machine instructions, roughly.
// clang-format off
constexpr PassOption limits[] = {
    {"opt_loop_unroll", "max_iterations", 0, 0, 1024,
     TR_NOOP("Option", "A loop that counts further stays. The usual value is the profile's max_unroll_iterations."),
     &Profile::maxUnrollIterations},
    {"opt_loop_unroll", "cost_per_iteration", 26, 0, 1000,
     TR_NOOP("Option", "All copies of a loop's body may cost this many instructions, times max_iterations.")},
    {"opt_loop_unroll", "array_factor", 4, 1, 64,
     TR_NOOP("Option", "A loop whose counter indexes a local array may cost this many times more, because constant "
                       "indices let the array leave memory for registers.")},
    {"opt_peephole_select", "max_cost", 8, 0, 1000,
     TR_NOOP("Option", "The most instructions that both branches may have together. A branch costs a GPU a few, and "
                       "runs both sides anyway when its invocations disagree.")},
    {"opt_if", "max_condition_cost", 4, 0, 1000,
     TR_NOOP("Option", "The most instructions that are computed in advance to join two nested ifs into one.")},
    {"opt_merge_ifs", "max_copied_cost", 3, 0, 1000,
     TR_NOOP("Option", "The most instructions between two ifs that are copied into both branches. The second if "
                       "itself costs about 3.")},
    {"opt_merge_ifs", "max_hoisted_cost", 12, 0, 1000,
     TR_NOOP("Option", "The most instructions that move above the first if. Their values stay live across it.")},
    {"opt_load_store_forward", "max_values", 16, 1, 1000,
     TR_NOOP("Option", "How many values of memory are remembered at once. Each takes registers.")},
    {"opt_load_store_vectorize", "max_distance", 160, 0, 100'000,
     TR_NOOP("Option", "How many instructions may lie between accesses that merge. Their words stay in registers for "
                       "that long.")},
};
// clang-format on
static_assert(std::size(limits) == size_t(Limit::VectorizeDistance) + 1);

constexpr std::string_view inexactSwitch = "inexact";

constexpr std::pair<std::string_view, std::span<const Rule> (*)()> passesOfRules[] = {
    {"opt_algebraic", algebraicRules}, {"opt_algebraic_late", lateAlgebraicRules}};

const PassOption *findOption(std::string_view pass, std::string_view name)
{
    const auto found = std::ranges::find_if(
        passOptions(), [&](const PassOption &option) { return option.name == name && option.pass == pass; });
    return found == passOptions().end() ? nullptr : &*found;
}

Message whyNoOption(std::string_view pass, std::string_view name)
{
    std::vector<std::string_view> passes;
    std::vector<std::string_view> names;
    for (const PassOption &option : passOptions()) {
        passes.push_back(option.pass);
        if (option.pass == pass)
            names.push_back(option.name);
    }
    if (findPass(pass) && names.empty())
        return {TR_NOOP("Option", "{0} has no options"), pass};
    if (names.empty()) {
        const std::optional<std::string_view> near = findNearName(pass, passes);
        return {near ? TR_NOOP("Option", "unknown pass '{0}'; did you mean '{1}'?")
                     : TR_NOOP("Option", "unknown pass '{0}'"),
                pass, near.value_or("")};
    }
    const std::optional<std::string_view> near = findNearName(name, names);
    return {near ? TR_NOOP("Option", "{0} has no option '{1}'; did you mean '{2}'?")
                 : TR_NOOP("Option", "{0} has no option '{1}'; 'passlens-cli plan {0}' lists its options"),
            pass, name, near.value_or("")};
}

} // namespace

std::span<const PassOption> passOptions()
{
    static const std::vector<PassOption> all = [] {
        std::vector<PassOption> options(std::begin(limits), std::end(limits));
        for (const auto &[pass, rules] : passesOfRules) {
            options.push_back({.pass = pass,
                               .name = inexactSwitch,
                               .help = TR_NOOP("Option", "The rules that may round differently, or treat NaN, infinity "
                                                         "or the sign of zero differently. Lowerings stay on.")});
            for (const Rule &rule : rules())
                options.push_back({.pass = pass, .name = rule.name, .rule = &rule});
        }
        return options;
    }();
    return all;
}

Result<OptionSetting> parseOptionSetting(std::string_view text)
{
    const auto errorAt = [&](std::string_view part, Message message) {
        return Diagnostic({.line = 1, .column = uint16_t(part.data() - text.data() + 1)}, std::move(message));
    };
    const size_t equals = text.find('=');
    const size_t dot = text.substr(0, equals).find('.');
    if (equals == text.npos || dot == text.npos)
        return errorAt(text, TR_NOOP("Option", "expected PASS.OPTION=VALUE"));
    const std::string_view pass = trimmed(text.substr(0, dot));
    const std::string_view name = trimmed(text.substr(dot + 1, equals - dot - 1));
    const std::string_view value = trimmed(text.substr(equals + 1));
    const PassOption *option = findOption(pass, name);
    if (!option)
        return errorAt(findPass(pass) ? name : pass, whyNoOption(pass, name));
    if (option->isSwitch() && (value == "on" || value == "off"))
        return OptionSetting{option, value == "on"};
    if (option->isSwitch())
        return errorAt(value, {TR_NOOP("Option", "{0} takes on or off"), name});
    if (const std::optional<int> number = parseNumber<int>(value); number >= option->least && number <= option->most)
        return OptionSetting{option, *number};
    return errorAt(value, {TR_NOOP("Option", "{0} takes a number from {1} to {2}"), name, option->least, option->most});
}

std::string toString(const OptionSetting &setting)
{
    const PassOption &option = *setting.option;
    return std::string(option.pass) + '.' + std::string(option.name) + '=' + option.textOf(setting.value);
}

PassSettings::PassSettings(std::span<const std::string> texts)
{
    for (const std::string &text : texts) {
        const OptionSetting setting = *parseOptionSetting(text);
        m_values[setting.option] = setting.value;
    }
}

std::optional<int> PassSettings::find(const PassOption &option) const
{
    const auto found = m_values.find(&option);
    return found == m_values.end() ? std::nullopt : std::optional(found->second);
}

bool PassSettings::isOnUnlessSet(const PassOption &option) const
{
    const bool followsInexact = option.rule && (option.rule->flags & (Inexact | Lowering)) == Inexact;
    return !followsInexact || find(*findOption(option.pass, inexactSwitch)) != 0;
}

int PassSettings::usualValueOf(const PassOption &option, const Profile &profile) const
{
    return option.rule ? isOnUnlessSet(option) : option.usualFor(profile);
}

int PassSettings::valueOf(const PassOption &option, const Profile &profile) const
{
    return find(option).value_or(usualValueOf(option, profile));
}

std::vector<Rule> PassSettings::rulesOf(std::string_view pass) const
{
    std::vector<Rule> rules;
    for (const PassOption &option : passOptions()) {
        if (option.pass == pass && option.rule && find(option).value_or(isOnUnlessSet(option)))
            rules.push_back(*option.rule);
    }
    return rules;
}

const RuleSet *PassSettings::ruleSetOf(std::string_view pass) const
{
    if (std::ranges::none_of(m_values, [&](const auto &setting) { return setting.first->pass == pass; }))
        return nullptr;
    if (!m_ruleSets.contains(pass))
        m_ruleSets.emplace(pass, rulesOf(pass));
    return &m_ruleSets.at(pass);
}

int limitOf(const PassContext &context, Limit limit)
{
    const PassOption &option = passOptions()[size_t(limit)];
    return context.settings ? context.settings->valueOf(option, context.profile) : option.usualFor(context.profile);
}

bool isSet(const PassContext &context, Limit limit)
{
    return context.settings && context.settings->find(passOptions()[size_t(limit)]);
}

} // namespace passlens
