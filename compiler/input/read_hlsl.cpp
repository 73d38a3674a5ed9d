#include "compiler/input/glsl/glsl_locations.h"
#include "compiler/input/glsl/glsl_tokens.h"
#include "compiler/input/glsl/run_glslang.h"
#include "compiler/input/readers.h"
#include "compiler/input/source_text.h"
#include "compiler/input/spirv_instruction.h"
#include "compiler/input/spirv_tools.h"

#include <unordered_set>

namespace passlens {
namespace {

using spv::Op;

/// Of a shader in which glslang has not found its entry point.
Diagnostic missingEntryPoint(const GlslTokens &tokens, const std::string &entry)
{
    std::string functions;
    for (size_t i = 0; i < tokens.size(); ++i) {
        if (tokens.parent(i) == GlslTokens::none && isIdentifier(tokens[i]) && tokens[i - 1] != ":" &&
            tokens[i + 1] == "(" && isOneOf(tokens[tokens.partner(i + 1) + 1], "{ :"))
            functions.append(functions.empty() ? "" : ", ").append(tokens[i]);
    }
    if (functions.empty())
        return Diagnostic({}, {TR_NOOP("Input", "there is no function '{0}', and none for --entry to name"), entry});
    return Diagnostic({},
                      {TR_NOOP("Input", "there is no function '{0}'; name the entry point with --entry, as one of {1}"),
                       entry, functions});
}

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

GlslangOutput compile(const ShaderSource &source, const InputOptions &options, GlslSources &sources)
{
    GlslangTarget target{.stage = *source.stage, .hlslEntry = options.entry.empty() ? "main" : options.entry};
    const GlslangUnit unit{preambleFor("", options), sources.files()[0].text};
    const Result<std::string> expanded = expandUnit(unit, target, sources);
    if (!expanded)
        return {{}, {expanded.error()}};
    target.shiftsRegisters = findToken(*expanded, "register") != 0;
    for (const std::string_view function : {"tex1D", "tex2D", "tex3D", "texCUBE", "tex2Dlod", "tex2Dproj", "tex2Dbias"})
        target.combinesSamplers |= findToken(*expanded, function) != 0 && findToken(*expanded, "SamplerState") == 0;
    if (crashesGlslang(unit, target, sources))
        return {{}, {explainCrash(GlslTokens(unit.text))}};
    GlslangOutput output = runGlslang({&unit, 1}, target, sources);
    for (const Diagnostic &diagnostic : output.diagnostics) {
        if (diagnostic.message.english().ends_with("Entry point not found"))
            return {{}, {missingEntryPoint(GlslTokens(*expanded), target.hlslEntry)}};
    }
    if (!needsLegalising(output.words))
        return output;
    Result<std::vector<uint32_t>> legal = legalise(output.words);
    if (!legal)
        return {{}, {legal.error()}};
    output.words = std::move(*legal);
    return output;
}

} // namespace

std::vector<Diagnostic> readHlsl(const ShaderSource &source, const InputOptions &options, SpirvModule &module)
{
    GlslSources sources(source.file, options.includeFolders);
    return takeGlslangOutput(compile(source, options, sources), sources, module);
}

} // namespace passlens
