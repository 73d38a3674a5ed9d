#include "compiler/input/hlsl/read_hlsl.h"

#include "compiler/input/common/source_text.h"
#include "compiler/input/common/spirv_instruction.h"
#include "compiler/input/common/spirv_tools.h"
#include "compiler/input/glsl/glsl_locations.h"
#include "compiler/input/glsl/glsl_tokens.h"
#include "compiler/input/glsl/run_glslang.h"
#include "compiler/input/hlsl/entry_point.h"
#include "compiler/input/hlsl/output_patch.h"

#include <unordered_set>

namespace passlens {
namespace {

using spv::Op;

/// The innermost bracket without a partner is the likeliest cause.
Diagnostic explainCrash(const GlslTokens &tokens)
{
    size_t unpaired = GlslTokens::none;
    for (size_t i = 0; i < tokens.size(); ++i) {
        if (tokens.inDirective(i) || tokens.partner(i) != GlslTokens::none)
            continue;
        if (isOneOf(tokens[i], "( [ {") || (unpaired == GlslTokens::none && isOneOf(tokens[i], ") ] }")))
            unpaired = i;
    }
    if (unpaired != GlslTokens::none)
        return Diagnostic({tokens.line(unpaired)}, {TR_NOOP("Input", "'{0}' has no partner"), tokens[unpaired]});
    return Diagnostic({},
                      TR_NOOP("Input", "glslang crashes on this HLSL; look for an unfinished declaration, such as a "
                                       "parameter without a name"));
}

/// Whether a texture, a sampler or a buffer is held where only HLSL allows it: in a local, a static or a struct.
bool needsLegalising(const std::vector<uint32_t> &words)
{
    std::unordered_set<uint32_t> resources;
    for (const SpirvInstruction instruction : splitInstructions(words)) {
        switch (instruction.opcode()) {
        case Op::OpTypeImage:
        case Op::OpTypeSampler:
        case Op::OpTypeSampledImage: resources.insert(instruction[1]); break;
        case Op::OpDecorate:
            if (spv::Decoration(instruction[2]) == spv::Decoration::Block)
                resources.insert(instruction[1]);
            break;
        case Op::OpTypeArray:
            if (resources.contains(instruction[2]))
                resources.insert(instruction[1]);
            break;
        case Op::OpTypeStruct:
            for (const uint32_t member : instruction.from(2)) {
                if (resources.contains(member))
                    return true;
            }
            break;
        case Op::OpTypePointer: {
            const auto storage = spv::StorageClass(instruction[2]);
            const bool isTemporary = storage == spv::StorageClass::Function || storage == spv::StorageClass::Private;
            if (isTemporary && resources.contains(instruction[3]))
                return true;
            if (storage == spv::StorageClass::StorageBuffer || storage == spv::StorageClass::Uniform)
                resources.insert(instruction[1]);
            break;
        }
        case Op::OpFunctionParameter: // A structured buffer is passed as a pointer.
            if (resources.contains(instruction[1]))
                return true;
            break;
        default: break;
        }
    }
    return false;
}

GlslangTarget targetFor(std::string_view expanded, Stage stage, const std::string &entry)
{
    const auto has = [&](std::string_view word) { return findToken(expanded, word) != 0; };
    GlslangTarget target{.stage = stage, .hlslEntry = entry, .shiftsRegisters = has("register")};
    for (const std::string_view function : {"tex1D", "tex2D", "tex3D", "texCUBE", "tex2Dlod", "tex2Dproj", "tex2Dbias"})
        target.combinesSamplers |= has(function) && !has("SamplerState");
    return target;
}

GlslangOutput compile(const GlslangUnit &unit, const GlslTokens &expanded, const GlslangTarget &target,
                      GlslSources &sources)
{
    GlslangOutput output = runGlslang({&unit, 1}, target, sources);
    if (output.hasCrashed)
        return {{}, {explainCrash(GlslTokens(unit.text))}};
    for (const Diagnostic &diagnostic : output.diagnostics) {
        if (diagnostic.message.english().ends_with("Entry point not found"))
            return {{}, {missingEntryPoint(expanded, target.hlslEntry)}};
    }
    if (target.stage == Stage::TessControl)
        mendOutputPatch(output.words);
    if (!needsLegalising(output.words))
        return output;
    Result<std::vector<uint32_t>> legal = legalise(output.words);
    if (!legal)
        return {{}, {legal.error()}};
    output.words = std::move(*legal);
    return output;
}

} // namespace

std::vector<Diagnostic> readHlsl(const ShaderSource &source, const InputOptions &options, HlslProgram program,
                                 SpirvModule &module)
{
    const Stage stage = *source.stage;
    GlslSources sources(source.file, options);
    sources.isHlsl = true;
    const GlslangUnit unit{preambleFor("", options), sources.files()[0].text};
    const Result<std::string> expanded = expandUnit(unit, {.stage = stage, .hlslEntry = "main"}, sources);
    if (!expanded)
        return takeGlslangOutput({{}, {expanded.error()}}, sources, module);

    const GlslTokens tokens(*expanded);
    const std::string entry = options.entry.empty() ? defaultEntryPoint(tokens, stage) : options.entry;
    std::vector<Diagnostic> diagnostics =
        takeGlslangOutput(compile(unit, tokens, targetFor(*expanded, stage, entry), sources), sources, module);
    if (module.words.empty())
        return diagnostics;
    if (const std::optional<Diagnostic> error = applySemantics(module, stage, tokens, program)) {
        diagnostics.push_back(*error);
        module.words.clear();
    }
    return diagnostics;
}

} // namespace passlens
