#include "compiler/ir/rewrite.h"
#include "compiler/ir/syntax.h"
#include "compiler/passes/common/derefs.h"
#include "compiler/passes/common/linkage.h"
#include "compiler/passes/common/varyings.h"

#include <algorithm>

namespace passlens {
namespace {

bool isInteger(BaseType base)
{
    return !isFloating(base) && base != BaseType::Bool;
}

/// Built-ins that the fixed-function stages supply when the previous shader does not.
bool mayComeFromHardware(uint32_t location)
{
    return location == SlotPrimitiveId || location == SlotPointCoord || location == SlotTessLevelOuter ||
           location == SlotTessLevelInner;
}

const std::string &sourceName(const Variable &variable)
{
    return variable.linkName.empty() ? variable.name : variable.linkName;
}

std::string declarationText(const Variable &variable)
{
    return (isPatchSlot(variable.varying.location) ? "patch " : "") + typeText(variable.vertexType());
}

/// How well the outputs supply an input's words, from best to worst.
enum class Fit : uint8_t { Exact, OtherSign, Incomplete, OtherType };

class InputMatcher
{
public:
    InputMatcher(Shader &shader, PassContext &context)
        : m_shader(shader), m_context(context), m_producer(*context.linkage->previous),
          m_outputs(m_producer.variables(modesOf(Mode::ShaderOut))), m_isWritten(m_producer.idLimits().variables),
          m_accesses(findVaryingAccesses(shader, Mode::ShaderIn))
    {
        for (const VaryingAccess &access : findVaryingAccesses(m_producer, Mode::ShaderOut))
            m_isWritten[access.variable->id] = m_isWritten[access.variable->id] || access.isStore();
    }

    bool run()
    {
        for (const Variable *input : m_shader.variables(modesOf(Mode::ShaderIn))) {
            if (isBuiltInSlot(input->varying.location))
                matchBuiltIn(*input);
            else if (!m_context.refusal)
                match(*input);
        }
        if (m_changed)
            removeLowered(m_shader, m_unfed);
        return m_changed;
    }

private:
    using Outputs = std::vector<const Variable *>;

    template <typename Test>
    Outputs outputsWhere(Test test) const
    {
        Outputs found;
        std::copy_if(m_outputs.begin(), m_outputs.end(), std::back_inserter(found), test);
        return found;
    }

    Outputs outputsAtLocationOf(const Variable &input) const
    {
        VaryingWords wanted;
        for (const VaryingScalar &scalar : wordsOf(input))
            wanted.set(scalar.word);
        return outputsWhere([&](const Variable *output) {
            return !output->varying.automatic &&
                   std::ranges::any_of(wordsOf(*output),
                                       [&](const VaryingScalar &scalar) { return wanted[scalar.word]; });
        });
    }

    bool isRead(const Variable &input) const
    {
        return std::ranges::find(m_accesses, &input, &VaryingAccess::variable) != m_accesses.end();
    }

    bool anyIsWritten(const Outputs &outputs) const
    {
        return std::ranges::any_of(outputs, [&](const Variable *output) { return m_isWritten[output->id]; });
    }

    void matchBuiltIn(const Variable &input)
    {
        const uint32_t location = input.varying.location;
        if (mayComeFromHardware(location) || !isRead(input) ||
            anyIsWritten(outputsWhere([&](const Variable *output) { return output->varying.location == location; })))
            return;
        // Passing on a point size that nobody set, or reading layer 0, is no mistake.
        replaceByZero(input, location == SlotPosition);
    }

    void match(const Variable &input)
    {
        Outputs outputs = input.varying.automatic ? Outputs() : outputsAtLocationOf(input);
        const bool byName = outputs.empty();
        if (byName) {
            outputs = outputsWhere([&](const Variable *output) {
                return !input.linkName.empty() && output->linkName == input.linkName &&
                       (input.varying.automatic || output->varying.automatic);
            });
        }
        if (outputs.empty())
            return replaceByZero(input, true);

        const Variable &output = *outputs.front();
        Variable placed = input;
        if (byName) {
            placed.varying.location = output.varying.location;
            placed.varying.component = output.varying.component;
        }
        if (outputs.size() == 1)
            placed.type = typeCutTo(placed, output);
        const bool isSameKind = isPatchSlot(input.varying.location) == isPatchSlot(output.varying.location);
        if (!accept(input, output, isSameKind ? fitOf(placed, outputs) : Fit::OtherType) || !anyIsWritten(outputs))
            return replaceByZero(input, true);

        m_context.remarks.emplace_back(
            byName ? TR_NOOP("Pass", "'{0}' reads the output '{1}', by name; its location is {2}.")
                   : TR_NOOP("Pass", "'{0}' reads the output '{1}', by its location, {2}."),
            input.name, output.name, placeText(placed.varying));
        if (placed.type != input.type)
            shorten(input, placed.type, output);
        if (placed.varying != input.varying) {
            m_shader.editVariable(&input).varying = placed.varying;
            m_changed = true;
        }
    }

    /// Two stages often give gl_TexCoord and its kin different lengths.
    const Type *typeCutTo(const Variable &input, const Variable &output) const
    {
        const Type *read = input.vertexType();
        const Type *written = output.vertexType();
        if (!read->isArray() || !written->isArray() || written->length >= read->length ||
            input.varying.location != output.varying.location)
            return input.type;
        const Type *cut = m_shader.types().array(read->element, written->length);
        return input.perVertex ? m_shader.types().array(cut, input.type->length) : cut;
    }

    static Fit fitOf(const Variable &input, const Outputs &outputs)
    {
        std::vector<std::optional<BaseType>> written(varyingWordCount);
        for (const Variable *output : outputs) {
            for (const VaryingScalar &scalar : wordsOf(*output))
                written[scalar.word] = scalar.base;
        }
        Fit worst = Fit::Exact;
        for (const VaryingScalar &scalar : wordsOf(input)) {
            const std::optional<BaseType> base = written[scalar.word];
            if (!base)
                worst = std::max(worst, Fit::Incomplete);
            else if (isInteger(*base) && isInteger(scalar.base) && bitSizeOf(*base) == bitSizeOf(scalar.base))
                worst = std::max(worst, *base == scalar.base ? Fit::Exact : Fit::OtherSign);
            else if (*base != scalar.base)
                worst = Fit::OtherType;
        }
        return worst;
    }

    std::string placeOf(const Variable &output) const
    {
        const SourceLocation at = output.origin.source;
        const std::vector<std::string> &paths = m_context.linkage->previousPaths;
        const std::string path = at.file < paths.size() ? paths[at.file] : std::string(stageSuffix(m_producer.stage()));
        return at.line ? path + ':' + std::to_string(at.line) : path;
    }

    Diagnostic describe(Text pattern, const Variable &input, const Variable &output, Severity severity) const
    {
        return {input.origin.source,
                {pattern, stageSuffix(m_shader.stage()), sourceName(input), declarationText(input),
                 stageSuffix(m_producer.stage()), sourceName(output), declarationText(output), placeOf(output)},
                severity};
    }

    /// Says whether the input can be fed, and what is amiss.
    bool accept(const Variable &input, const Variable &output, Fit fit)
    {
        if (fit == Fit::Exact)
            return true;
        constexpr Text mismatch = TR_NOOP("Pass", "the types do not match: the {0} shader's input '{1}' is {2}, but "
                                                  "the {3} shader's output '{4}' is {5} ({6})");
        if (fit == Fit::OtherSign || !isRead(input))
            m_context.warnings.push_back(describe(mismatch, input, output, Severity::Warning));
        else
            m_context.refusal = describe(mismatch, input, output, Severity::Error);
        return fit == Fit::OtherSign;
    }

    void zeroLoad(Instruction *load)
    {
        Builder b(m_shader);
        b.startReplacing(load);
        m_shader.replace(load, b.constant(load->bitSize(), load->components(), {}));
    }

    void shorten(const Variable &input, const Type *type, const Variable &output)
    {
        bool readsPastEnd = false;
        const uint32_t length = output.vertexType()->length;
        for (const VaryingAccess &access : m_accesses) {
            if (access.variable != &input)
                continue;
            const Value *element = derefPath(access.instruction->source(0))[input.perVertex ? 2 : 1];
            if (element->source(1)->constantUint().value_or(0) >= length) {
                zeroLoad(access.instruction);
                readsPastEnd = true;
            }
        }
        if (readsPastEnd) {
            m_context.warnings.push_back(
                describe(TR_NOOP("Pass", "the {0} shader's input '{1}' is {2}, but the {3} shader's output '{4}' is "
                                         "only {5} ({6}), so the rest reads as zero"),
                         input, output, Severity::Warning));
        }
        m_shader.editVariable(&input).type = type;
        forEachInstruction(m_shader, [&](Instruction *deref) {
            if (!hasMode(deref, modesOf(Mode::ShaderIn)) || derefVariable(m_shader, deref) != &input)
                return;
            if (const Value *parent = derefParent(deref); !parent || (input.perVertex && !derefParent(parent)))
                m_shader.setAttribute(deref, Attribute::Type, (parent ? type->element : type)->index);
        });
        m_changed = true;
    }

    void replaceByZero(const Variable &input, bool warns)
    {
        if (m_context.refusal)
            return;
        if (warns && isRead(input)) {
            m_context.warnings.emplace_back(
                input.origin.source,
                Message(
                    TR_NOOP("Pass", "the {0} shader does not write the {1} shader's input '{2}', so it reads as zero"),
                    stageSuffix(m_producer.stage()), stageSuffix(m_shader.stage()), sourceName(input)),
                Severity::Warning);
        }
        m_context.remarks.emplace_back(TR_NOOP("Pass", "Nothing writes '{0}', so it is zero."), input.name);
        for (const VaryingAccess &access : m_accesses) {
            if (access.variable == &input)
                zeroLoad(access.instruction);
        }
        m_unfed.push_back(&input);
        m_changed = true;
    }

    Shader &m_shader;
    PassContext &m_context;
    const Shader &m_producer;
    Outputs m_outputs;
    std::vector<bool> m_isWritten; ///< By the id of an output.
    std::vector<VaryingAccess> m_accesses;
    std::vector<const Variable *> m_unfed;
    bool m_changed = false;
};

bool run(Shader &shader, PassContext &context)
{
    return context.linkage && context.linkage->previous && InputMatcher(shader, context).run();
}

} // namespace

extern const Pass linkVaryings = {
    "link_varyings", run, ControlFlowAnalyses,
    TR_NOOP("Pass", "Finds for each input the previous stage's output, by location or else by name, and compares their "
                    "types. An input that nothing writes becomes zero.")};

} // namespace passlens
