#include "compiler/pipeline/leftovers.h"

#include "compiler/ir/deref.h"
#include "compiler/ir/rewrite.h"
#include "compiler/passes/common/derefs.h"
#include "compiler/passes/common/rule_set.h"
#include "compiler/passes/common/varyings.h"
#include "compiler/passes/common/wide_numbers.h"

#include <algorithm>

namespace passlens {
namespace {

using Found = std::optional<Leftover>;
using Subject = ShaderInPipeline;

constexpr Modes varyingModes = modesOf(Mode::ShaderIn, Mode::ShaderOut);

template <typename Test>
Instruction *findInstruction(const Shader &shader, Test test)
{
    Instruction *found = nullptr;
    forEachInstruction(shader, [&](Instruction *instruction) {
        if (!found && test(instruction))
            found = instruction;
    });
    return found;
}

Found leftoverOf(const Instruction *instruction,
                 Text sentence = TR_NOOP("Pipeline",
                                         "{0} cannot run: this '{2}' is left, which {1} would have lowered"))
{
    if (!instruction)
        return std::nullopt;
    return Leftover{instruction->origin().source, sentence, std::string(instruction->info().name)};
}

template <typename Test>
Found findVariable(const Shader &shader, Modes modes, Text sentence, Test test)
{
    for (const Variable *variable : shader.variables(modes)) {
        if (test(*variable))
            return Leftover{variable->origin.source, sentence, variable->name};
    }
    return std::nullopt;
}

Leftover atEntryPoint(const Shader &shader, Text sentence)
{
    return {shader.entryPoint()->signature().origin.source, sentence};
}

template <Opcode opcode>
Found findOpcode(const Subject &subject)
{
    return leftoverOf(findInstruction(subject.shader, [](const Instruction *any) { return any->opcode() == opcode; }));
}

Found findFunction(const Subject &subject)
{
    for (const Function *function : subject.shader.functions()) {
        if (!function->signature().isEntryPoint)
            return Leftover{function->signature().origin.source,
                            TR_NOOP("Pipeline", "{0} cannot run: the function '{2}' is left, which {1} would have "
                                                "inlined"),
                            function->name()};
    }
    return std::nullopt;
}

constexpr Text unsplit =
    TR_NOOP("Pipeline", "{0} cannot run: the block '{2}' is left whole, which {1} would have split");

Found findBlockArray(const Subject &subject)
{
    return findVariable(subject.shader, varyingModes, unsplit, isArrayOfBlocks);
}

Found findBlock(const Subject &subject)
{
    return findVariable(subject.shader, varyingModes, unsplit,
                        [](const Variable &variable) { return isVaryingBlock(variable.type); });
}

Found findUncountedVertices(const Subject &subject)
{
    if (subject.shader.stage() != Stage::Geometry || findOpcode<Opcode::SetVertexCount>(subject))
        return std::nullopt;
    return atEntryPoint(subject.shader, TR_NOOP("Pipeline", "{0} cannot run: the emitted vertices are left uncounted, "
                                                            "which {1} would have counted"));
}

/// Without indirect_io, outputs are registers that a stage hands over as it ends, or as it emits a vertex.
Found findEarlyOutput(const Subject &subject)
{
    const Shader &shader = subject.shader;
    if (subject.profile.indirectIo || shader.stage() == Stage::TessControl)
        return std::nullopt;
    const auto isHandedOver = [&](const Instruction *store) {
        if (shader.stage() != Stage::Geometry)
            return store->block() == shader.entryPoint()->body().lastBlock();
        while (store && store->opcode() != Opcode::EmitVertex && store->opcode() != Opcode::EmitVertexWithCounter)
            store = store->next();
        return store != nullptr;
    };
    const Instruction *access = findInstruction(shader, [&](const Instruction *any) {
        const bool isOfOutput = any->opcode() == Opcode::StoreOutput || any->opcode() == Opcode::LoadOutput ||
                                accessedDeref(any, modesOf(Mode::ShaderOut));
        return isOfOutput && (any->hasValue() || !isHandedOver(any));
    });
    return leftoverOf(access, TR_NOOP("Pipeline", "{0} cannot run: this '{2}' of an output is left before the place "
                                                  "where outputs are handed over, to which {1} would have moved it"));
}

/// A scalar back end takes other vector arithmetic apart by itself.
Found findDotProduct(const Subject &subject)
{
    return leftoverOf(findInstruction(subject.shader, [](const Instruction *any) {
        return any->is(Category::Alu) && any->info().name.starts_with("fdot");
    }));
}

Found findWideVector(const Subject &subject)
{
    const Instruction *vector = findInstruction(subject.shader, [](const Instruction *any) {
        const bool isMade = any->is(Category::Alu) || any->isPhi() || any->isConstant() || any->isUndef() ||
                            any->opcode() == Opcode::DeclReg;
        const bool readsVector =
            any->is(Category::Alu) && any->aluSourceComponents() > 1 && any->source(0)->bitSize() == 64;
        return isMade && any->hasUses() && ((any->bitSize() == 64 && any->components() > 1) || readsVector);
    });
    return leftoverOf(vector, TR_NOOP("Pipeline", "{0} cannot run: this '{2}' is left with a vector of 64-bit numbers, "
                                                  "which {1} would have split"));
}

Found findFragCoordConvention(const Subject &subject)
{
    const ShaderInfo &info = subject.shader.info();
    if (!info.fragCoordFlipped && !info.pixelCentreInteger)
        return std::nullopt;
    return atEntryPoint(subject.shader, TR_NOOP("Pipeline", "{0} cannot run: the shader's convention for gl_FragCoord "
                                                            "is left, which {1} would have lowered"));
}

/// The other tessellation stage, if this is one of the two.
const Shader *tessellationPartner(const Subject &subject)
{
    const Stage stage = subject.shader.stage();
    if (stage == Stage::TessControl)
        return subject.neighbours.next;
    const Shader *previous = subject.neighbours.previous;
    return previous && previous->stage() == Stage::TessControl ? previous : nullptr;
}

Found findMissingMode(const Subject &subject)
{
    const Shader *partner = tessellationPartner(subject);
    if (!partner)
        return std::nullopt;
    const auto lacks = [&]<typename T>(T ShaderInfo::*mode) {
        return subject.shader.info().*mode == T() && partner->info().*mode != T();
    };
    // The domain decides where Intel's control stage writes the levels.
    const bool isMissing = subject.shader.stage() == Stage::TessControl
                               ? lacks(&ShaderInfo::outputVertices) ||
                                     (subject.profile.backend == Backend::Intel && lacks(&ShaderInfo::tessPrimitive))
                               : lacks(&ShaderInfo::tessPrimitive) || lacks(&ShaderInfo::tessSpacing) ||
                                     lacks(&ShaderInfo::tessWinding) || lacks(&ShaderInfo::tessPointMode);
    if (!isMissing)
        return std::nullopt;
    return atEntryPoint(subject.shader, TR_NOOP("Pipeline", "{0} cannot run: a mode is left in the other tessellation "
                                                            "stage, which {1} would have brought here"));
}

Found findUnmatchedInput(const Subject &subject)
{
    if (!subject.neighbours.previous)
        return std::nullopt;
    const std::vector<const Variable *> outputs = subject.neighbours.previous->variables(modesOf(Mode::ShaderOut));
    const auto isUnmatched = [&](const Variable &input) {
        const VaryingWords words = wordSetOf(input);
        return !isBuiltInSlot(input.varying.location) && std::ranges::none_of(outputs, [&](const Variable *output) {
            const bool byName = input.varying.automatic || output->varying.automatic;
            return (wordSetOf(*output) & words).any() &&
                   (!byName ||
                    (output->linkName == input.linkName && output->varying.location == input.varying.location));
        });
    };
    return findVariable(subject.shader, modesOf(Mode::ShaderIn),
                        TR_NOOP("Pipeline", "{0} cannot run: the input '{2}' is left without its output in the "
                                            "previous stage, which {1} would have matched"),
                        isUnmatched);
}

/// Intel's two tessellation stages share one layout of the patch.
Found findUnsizedPatch(const Subject &subject)
{
    const ShaderInfo &info = subject.shader.info();
    if (subject.profile.backend != Backend::Intel || !tessellationPartner(subject) || info.tessVertexSlots != 0 ||
        info.tessPatchSlots != 0)
        return std::nullopt;
    return findVariable(subject.shader, modesOf(info.stage == Stage::TessControl ? Mode::ShaderOut : Mode::ShaderIn),
                        TR_NOOP("Pipeline", "{0} cannot run: '{2}' is left without a place in the patch that both "
                                            "tessellation stages agree on, which {1} would have given it"),
                        [](const Variable &variable) { return !isBuiltInSlot(variable.varying.location); });
}

Found findIndexedVarying(const Subject &subject)
{
    const Shader &shader = subject.shader;
    const Instruction *access = findInstruction(shader, [&](const Instruction *any) {
        Value *deref = accessedDeref(any, varyingModes);
        const Variable *variable = deref ? derefVariable(shader, deref) : nullptr;
        if (!variable)
            return false;
        const std::vector<Value *> path = derefPath(deref);
        const size_t indexable = canIndexVarying(shader, subject.profile, *variable)
                                     ? path.size() - isComponentDeref(shader, deref)
                                     : std::min<size_t>(path.size(), variable->perVertex ? 2 : 1);
        return std::ranges::any_of(std::span(path).subspan(indexable), isRunTimeIndex);
    });
    if (!access)
        return std::nullopt;
    return Leftover{
        access->origin().source,
        TR_NOOP("Pipeline", "{0} cannot run: a run-time index is left in '{2}', which {1} would have lowered"),
        derefText(shader, access->source(0))};
}

Found findUnnumberedResource(const Subject &subject)
{
    return findVariable(
        subject.shader, modesOf(Mode::Ubo, Mode::Ssbo, Mode::AtomicCounter, Mode::Image, Mode::Uniform),
        TR_NOOP("Pipeline", "{0} cannot run: '{2}' is left without a place in the binding table, which "
                            "{1} would have given it"),
        [](const Variable &variable) {
            return (variable.mode != Mode::Uniform || variable.type->withoutArrays()->handleCount() != 0) &&
                   variable.driverLocation == Variable::unassigned && variable.samplerLocation == Variable::unassigned;
        });
}

Found findMissingDouble(const Subject &subject)
{
    return leftoverOf(subject.profile.nativeFloat64 ? nullptr : findArithmetic(subject.shader, WideNumber::Double));
}

Found findMissingInteger(const Subject &subject)
{
    return leftoverOf(subject.profile.nativeInt64 ? nullptr : findArithmetic(subject.shader, WideNumber::Integer));
}

Found findWideValue(const Subject &subject)
{
    return leftoverOf(
        findInstruction(subject.shader, [](const Instruction *any) { return any->bitSize() == 64; }),
        TR_NOOP("Pipeline", "{0} cannot run: this '{2}' is left with a 64-bit result, which {1} would have split"));
}

Found findVariableTexelOffset(const Subject &subject)
{
    const Instruction *texture = findInstruction(subject.shader, [](const Instruction *any) {
        const Value *offset = any->is(Category::Texture) ? any->texSource(TexSource::Offset) : nullptr;
        return offset && !offset->isConstant() && any->opcode() != Opcode::Tg4;
    });
    return leftoverOf(texture, TR_NOOP("Pipeline", "{0} cannot run: this '{2}' is left with an offset that is not "
                                                   "constant, which {1} would have dealt with"));
}

Found findBoolean(const Subject &subject)
{
    return leftoverOf(
        findInstruction(subject.shader, [](const Instruction *any) { return any->bitSize() == 1; }),
        TR_NOOP("Pipeline", "{0} cannot run: this '{2}' is left with a 1-bit result, which {1} would have widened"));
}

std::string_view passThatLowers(const Use &pointer, const Profile &profile)
{
    if (pointer.user->is(Category::Texture))
        return "lower_samplers";
    switch (pointer.value->mode()) {
    case Mode::ShaderIn:
    case Mode::ShaderOut: return "lower_io";
    case Mode::SystemValue: return "lower_system_values";
    case Mode::ShaderTemp: return "lower_global_vars_to_local";
    case Mode::FunctionTemp: return profile.scratchMemory ? "lower_explicit_io" : "lower_locals_to_regs";
    case Mode::Uniform: return "lower_uniforms";
    case Mode::AtomicCounter: return "lower_atomic_counters";
    case Mode::Image: return "lower_images";
    default: return "lower_explicit_io";
    }
}

template <typename Test>
Found findAccess(const Subject &subject, Test test)
{
    Found found;
    forEachInstruction(subject.shader, [&](const Instruction *access) {
        for (const Use &source : access->sources()) {
            if (!found && source.value->is(Category::Deref) && !access->is(Category::Deref) && test(source)) {
                found = {
                    access->origin().source,
                    TR_NOOP("Pipeline", "{0} cannot run: an access to '{2}' is left, which {1} would have lowered"),
                    derefText(subject.shader, source.value), passThatLowers(source, subject.profile)};
            }
        }
    });
    return found;
}

constexpr std::pair<std::string_view, Found (*)(const Subject &)> finders[] = {
    {"lower_returns", findOpcode<Opcode::Return>},  {"inline_functions", findFunction},
    {"split_block_arrays", findBlockArray},         {"split_per_member_structs", findBlock},
    {"lower_gs_intrinsics", findUncountedVertices}, {"lower_demote", findOpcode<Opcode::Demote>},
    {"lower_io_to_temporaries", findEarlyOutput},   {"lower_var_copies", findOpcode<Opcode::CopyDeref>},
    {"lower_frag_coord", findFragCoordConvention},  {"link_tessellation_modes", findMissingMode},
    {"link_varyings", findUnmatchedInput},          {"lower_alu_to_scalar", findDotProduct},
    {"compact_varyings", findUnsizedPatch},         {"lower_indirect_derefs", findIndexedVarying},
    {"assign_bindings", findUnnumberedResource},    {"lower_64bit_to_scalar", findWideVector},
    {"lower_soft_doubles", findMissingDouble},      {"lower_int64", findMissingInteger},
    {"lower_64bit_to_halves", findWideValue},       {"lower_continue", findOpcode<Opcode::Continue>},
    {"lower_tex_offsets", findVariableTexelOffset}, {"lower_bool_to_int32", findBoolean},
    {"convert_from_ssa", findOpcode<Opcode::Phi>},
};

constexpr std::string_view passesToTry[] = {"lower_non_uniform_access", "lower_tex", "lower_doubles", "lower_int64",
                                            "lower_out_of_bounds"};

const RuleSet &loweringRules()
{
    static const RuleSet lowerings = [] {
        std::vector<Rule> rules;
        std::ranges::copy_if(algebraicRules(), std::back_inserter(rules),
                             [](const Rule &rule) { return (rule.flags & Lowering) != 0; });
        return RuleSet(rules);
    }();
    return lowerings;
}

} // namespace

std::optional<Leftover> findLeftover(std::string_view pass, const ShaderInPipeline &subject)
{
    for (const auto &[name, find] : finders) {
        if (name != pass)
            continue;
        Found found = find(subject);
        if (found)
            found->pass = name;
        return found;
    }
    return findAccess(subject, [&](const Use &pointer) { return passThatLowers(pointer, subject.profile) == pass; });
}

std::optional<Leftover> findBooleanAccess(const ShaderInPipeline &subject)
{
    return findAccess(subject, [&](const Use &pointer) {
        const Type *type = subject.shader.typeOf(pointer.value);
        return type->isVector() && type->base == BaseType::Bool;
    });
}

std::optional<Leftover> findLeftoverByTrial(std::string_view pass, const ShaderInPipeline &subject, Shader &copy)
{
    copy.clearChanges();
    PassContext context{subject.profile};
    if (pass == "opt_algebraic")
        loweringRules().apply(copy, subject.profile);
    else if (std::ranges::count(passesToTry, pass) != 0)
        runPass(*findPass(pass), copy, context);
    if (context.refusal)
        return Leftover{context.refusal->location,
                        TR_NOOP("Pipeline", "{0} cannot run, as {1} would have said: {2}"),
                        {},
                        pass,
                        context.refusal->message};

    // The copy has the shader's ids. What a lowering builds descends from what it lowers.
    const Changes &changes = copy.changes();
    if (changes.empty())
        return std::nullopt;
    const Id changed =
        changes.derivations.empty() ? changes.instructions.front()->id() : changes.derivations.front().from;
    Leftover found = leftoverOf(subject.shader.instruction(changed))
                         .value_or(atEntryPoint(subject.shader, TR_NOOP("Pipeline", "{0} cannot run: code is left that "
                                                                                    "{1} would have lowered")));
    found.pass = pass;
    return found;
}

} // namespace passlens
