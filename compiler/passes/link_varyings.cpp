#include "compiler/ir/rewrite.h"
#include "compiler/ir/syntax.h"
#include "compiler/passes/common/derefs.h"
#include "compiler/passes/common/linkage.h"
#include "compiler/passes/common/varying_fit.h"
#include "compiler/passes/common/varyings.h"

#include <algorithm>
#include <set>

namespace passlens {
namespace {

constexpr uint32_t allComponents = 0xf;

/// Built-ins that the fixed-function stages supply when the previous shader does not.
bool mayComeFromHardware(uint32_t location, Stage producer)
{
    return (location == SlotPrimitiveId && producer != Stage::Geometry) || location == SlotPointCoord ||
           location == SlotTessLevelOuter || location == SlotTessLevelInner;
}

const std::string &sourceName(const Variable &variable)
{
    return variable.linkName.empty() ? variable.name : variable.linkName;
}

std::string declarationText(const Variable &variable)
{
    return (isPatchSlot(variable.varying.location) ? "patch " : "") + typeText(variable.vertexType());
}

class InputMatcher
{
public:
    InputMatcher(Shader &shader, PassContext &context)
        : m_shader(shader), m_context(context), m_producer(*context.linkage->previous),
          m_outputs(m_producer.variables(modesOf(Mode::ShaderOut))), m_written(findWordsWritten(m_producer)),
          m_accesses(findVaryingAccesses(shader, Mode::ShaderIn))
    {}

    bool run()
    {
        for (const Variable *input : m_shader.variables(modesOf(Mode::ShaderIn))) {
            if (isBuiltInSlot(input->varying.location))
                matchBuiltIn(*input);
            else if (!m_context.refusal)
                match(*input);
        }
        if (!m_context.refusal)
            zeroUnwrittenParts();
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
        const VaryingWords wanted = wordSetOf(input);
        return outputsWhere(
            [&](const Variable *output) { return !output->varying.automatic && (wordSetOf(*output) & wanted).any(); });
    }

    bool isRead(const Variable &input) const
    {
        return std::ranges::find(m_accesses, &input, &VaryingAccess::variable) != m_accesses.end();
    }

    bool anyIsWritten(const Outputs &outputs) const
    {
        return std::ranges::any_of(outputs,
                                   [&](const Variable *output) { return (wordSetOf(*output) & m_written).any(); });
    }

    void matchBuiltIn(const Variable &input)
    {
        const uint32_t location = input.varying.location;
        if (mayComeFromHardware(location, m_producer.stage()) || !isRead(input) ||
            anyIsWritten(outputsWhere([&](const Variable *output) { return output->varying.location == location; })))
            return;
        // Passing on a point size that nobody set, or reading layer 0, is no mistake.
        replaceByZero(input, location == SlotPosition || location == SlotPrimitiveId);
    }

    void match(const Variable &input)
    {
        Outputs outputs = input.varying.automatic ? Outputs() : outputsAtLocationOf(input);
        const bool byName = outputs.empty();
        if (byName)
            outputs = outputsWhere(
                [&](const Variable *output) { return !input.linkName.empty() && output->linkName == input.linkName; });
        if (outputs.empty())
            return replaceByZero(input, true);

        const Variable &output = *outputs.front();
        const bool isSameKind = isPatchSlot(input.varying.location) == isPatchSlot(output.varying.location);
        if (byName && isSameKind && !input.varying.automatic && !output.varying.automatic)
            return missLocation(input, output);
        Variable placed = input;
        if (byName) {
            placed.varying.location = output.varying.location;
            placed.varying.component = output.varying.component;
        }
        if (outputs.size() == 1)
            placed.type = typeCutTo(placed, output);
        const bool isAlike = isSameKind && (!byName || haveSameShape(input.vertexType(), output.vertexType()));
        if (!accept(input, output, isAlike ? fitOf(placed, outputs) : Fit::OtherType) || !anyIsWritten(outputs))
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

    void missLocation(const Variable &input, const Variable &namesake)
    {
        if (isRead(input)) {
            warn(input, {TR_NOOP("Pass", "the {0} shader's input '{1}' is at location {2}, but the {3} shader's output "
                                         "of that name is at {4} ({5}), so it reads as zero"),
                         stageSuffix(m_shader.stage()), sourceName(input), placeText(input.varying),
                         stageSuffix(m_producer.stage()), placeText(namesake.varying), placeOf(namesake)});
        }
        replaceByZero(input, false);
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

    /// Gives zero where a run-time index is past the end.
    void guardLoad(Instruction *load, Value *index, uint32_t length)
    {
        Builder b(m_shader);
        b.startReplacing(load);
        b.setCursor(Cursor::after(load));
        Value *isWithin = b.alu(Opcode::Ult, {index, b.constInt(length)});
        m_shader.replaceUses(load, b.alu(Opcode::Bcsel, {isWithin, load, b.constant(load->bitSize(), 1, {})}));
    }

    void shorten(const Variable &input, const Type *type, const Variable &output)
    {
        bool readsPastEnd = false;
        const uint32_t length = output.vertexType()->length;
        for (const VaryingAccess &access : m_accesses) {
            if (access.variable != &input)
                continue;
            const Value *element = derefPath(access.instruction->source(0))[input.perVertex ? 2 : 1];
            const std::optional<uint32_t> index = element->source(1)->constantUint();
            if (index && *index < length)
                continue;
            if (index)
                replaceComponents(m_shader, access.instruction, allComponents);
            else
                guardLoad(access.instruction, element->source(1), length);
            readsPastEnd = true;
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

    void warn(const Variable &input, Message message)
    {
        m_context.warnings.emplace_back(input.origin.source, std::move(message), Severity::Warning);
    }

    void warnOfZero(const Variable &input, const std::string &name)
    {
        warn(input, {TR_NOOP("Pass", "the {0} shader does not write the {1} shader's input '{2}', so it reads as zero"),
                     stageSuffix(m_producer.stage()), stageSuffix(m_shader.stage()), name});
    }

    std::string partText(Value *deref) const
    {
        const std::string vector = derefText(m_shader, vectorDeref(m_shader, deref));
        return isComponentDeref(m_shader, deref)
                   ? vector + '.' + componentLetters[deref->source(1)->constantUint().value_or(0)]
                   : vector;
    }

    /// A vector is often loaded whole for the sake of a part, so only a load that finds nothing is a warning.
    void zeroUnwrittenParts()
    {
        std::set<const Variable *> remarked;
        std::set<const Variable *> warned;
        for (const VaryingAccess &load : findVaryingAccesses(m_shader, Mode::ShaderIn)) {
            if (!load.firstWord || isBuiltInSlot(load.variable->varying.location))
                continue;
            uint32_t unwritten = 0;
            for (unsigned i = 0; i < load.value()->components(); ++i)
                unwritten |= uint32_t(!m_written[load.wordOf(i)]) << i;
            if ((unwritten & componentsRead(load.value())) == 0)
                continue;
            if (remarked.insert(load.variable).second)
                m_context.remarks.emplace_back(TR_NOOP("Pass", "What nothing writes of '{0}' is zero."),
                                               load.variable->name);
            if (unwritten == lowBits(load.value()->components()) && warned.insert(load.variable).second)
                warnOfZero(*load.variable, partText(load.instruction->source(0)));
            replaceComponents(m_shader, load.instruction, unwritten);
            m_changed = true;
        }
    }

    void replaceByZero(const Variable &input, bool warns)
    {
        if (m_context.refusal)
            return;
        if (warns && isRead(input))
            warnOfZero(input, sourceName(input));
        m_context.remarks.emplace_back(TR_NOOP("Pass", "Nothing writes '{0}', so it is zero."), input.name);
        for (const VaryingAccess &access : m_accesses) {
            if (access.variable == &input)
                replaceComponents(m_shader, access.instruction, allComponents);
        }
        m_unfed.push_back(&input);
        m_changed = true;
    }

    Shader &m_shader;
    PassContext &m_context;
    const Shader &m_producer;
    Outputs m_outputs;
    VaryingWords m_written;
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
