#include "compiler/pipeline/insertion.h"

#include "compiler/passes/pass.h"
#include "compiler/pipeline/edits.h"
#include "compiler/support/lines.h"
#include "compiler/support/near_name.h"
#include "compiler/support/parse_number.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr size_t maxLength = 256;
constexpr std::string_view firstIrStep = "spirv_to_ir";

/// Each part that it takes is a view into the whole text, and so has a column.
class EditParser
{
public:
    explicit EditParser(std::string_view text) : m_text(text) {}

    Result<const Pass *> parsePass(std::string_view name) const
    {
        if (m_text.size() > maxLength)
            return errorAt(m_text.substr(maxLength),
                           {TR_NOOP("Pipeline", "this may have at most {0} characters"), maxLength});
        if (const Pass *pass = findPass(name))
            return pass;
        if (name.empty())
            return errorAt(name, TR_NOOP("Pipeline", "expected the name of a pass"));
        const std::optional<std::string_view> near = findNearName(name, passNames());
        return errorAt(name, {near ? TR_NOOP("Pipeline", "unknown pass '{0}'; did you mean '{1}'?")
                                   : TR_NOOP("Pipeline", "unknown pass '{0}'; only the passes on the IR can be skipped "
                                                         "or inserted"),
                              name, near.value_or("")});
    }

    Result<Insertion> parseInsertion() const
    {
        const size_t at = std::min(m_text.find('@'), m_text.size());
        const Result<const Pass *> pass = parsePass(trimmed(m_text.substr(0, at)));
        if (!pass)
            return pass.error();
        const std::string_view step = trimmed(m_text.substr(std::min(at + 1, m_text.size())));
        if (step.empty())
            return errorAt(step, TR_NOOP("Pipeline", "expected PASS@STEP, where STEP is a number, PASS, PASS#N, first "
                                                     "or last"));
        Result<Insertion> insertion = parseStep(step);
        if (insertion)
            insertion->pass = *pass;
        return insertion;
    }

private:
    using Anchor = Insertion::Anchor;

    Result<Insertion> parseStep(std::string_view step) const
    {
        if (step == "first")
            return Insertion{.anchor = Anchor::Run, .after = firstIrStep, .count = 1};
        if (step == "last")
            return Insertion{.anchor = Anchor::Last};
        if (step.find_first_of("+-0123456789") == 0) {
            if (const std::optional<int> number = parseNumber<int>(step); number && *number >= 0)
                return Insertion{.anchor = Anchor::Number, .count = *number};
            return errorAt(step, {TR_NOOP("Pipeline", "'{0}' is not the number of a step"), step});
        }

        const size_t hash = step.find('#');
        const Result<std::string_view> after = parseStepName(trimmed(step.substr(0, hash)));
        if (!after)
            return after.error();
        if (hash == step.npos)
            return Insertion{.anchor = Anchor::FirstChange, .after = *after};
        const std::string_view run = trimmed(step.substr(hash + 1));
        if (const std::optional<int> number = parseNumber<int>(run); number && *number >= 1)
            return Insertion{.anchor = Anchor::Run, .after = *after, .count = *number};
        return errorAt(run, TR_NOOP("Pipeline", "expected the number of a run, which counts from 1"));
    }

    /// The result outlives the text.
    Result<std::string_view> parseStepName(std::string_view name) const
    {
        std::vector<std::string_view> names = passNames();
        names.push_back(firstIrStep);
        if (const auto found = std::ranges::find(names, name); found != names.end())
            return *found;
        if (name == "first" || name == "last")
            return errorAt(name, {TR_NOOP("Pipeline", "'{0}' is one step, and has no runs to count"), name});
        names.insert(names.end(), {"first", "last"});
        const std::optional<std::string_view> near = findNearName(name, names);
        return errorAt(name, {near ? TR_NOOP("Pipeline", "no step of the IR is called '{0}'; did you mean '{1}'?")
                                   : TR_NOOP("Pipeline", "no step of the IR is called '{0}'"),
                              name, near.value_or("")});
    }

    Diagnostic errorAt(std::string_view part, Message message) const
    {
        return {{.line = 1, .column = uint16_t(part.data() - m_text.data() + 1)}, std::move(message)};
    }

    std::string_view m_text;
};

} // namespace

Result<const Pass *> parsePassName(std::string_view text)
{
    return EditParser(text).parsePass(trimmed(text));
}

Result<Insertion> parseInsertion(std::string_view text)
{
    return EditParser(text).parseInsertion();
}

} // namespace passlens
