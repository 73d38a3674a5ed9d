#include "compiler/input/check_module.h"

#include "compiler/input/common/spirv_instruction.h"
#include "compiler/input/common/spirv_tools.h"
#include "compiler/input/file_kind.h"
#include "compiler/input/glsl/mend_glslang.h"
#include "compiler/input/module_api.h"

namespace passlens {
namespace {

std::optional<Stage> stageOf(spv::ExecutionModel model)
{
    switch (model) {
    case spv::ExecutionModel::Vertex: return Stage::Vertex;
    case spv::ExecutionModel::TessellationControl: return Stage::TessControl;
    case spv::ExecutionModel::TessellationEvaluation: return Stage::TessEval;
    case spv::ExecutionModel::Geometry: return Stage::Geometry;
    case spv::ExecutionModel::Fragment: return Stage::Fragment;
    case spv::ExecutionModel::GLCompute: return Stage::Compute;
    default: return std::nullopt;
    }
}

Message unsupportedModel(spv::ExecutionModel model)
{
    if (model >= spv::ExecutionModel::RayGenerationKHR && model <= spv::ExecutionModel::CallableKHR)
        return rayTracingRefusal;
    if (model == spv::ExecutionModel::Kernel)
        return TR_NOOP("Input", "OpenCL kernels are not supported");
    return meshRefusal;
}

/// Adds the entry points that are asked for. A module with none at all is left for the validator to explain.
std::optional<Diagnostic> pickEntryPoints(SpirvModule &module, const std::optional<Stage> &wantedStage,
                                          std::string_view wantedName)
{
    std::optional<Diagnostic> unsupported;
    std::string available;
    const std::vector<SpirvInstruction> instructions = splitInstructions(module.words);
    for (size_t i = 0; i < instructions.size(); ++i) {
        const SpirvInstruction instruction = instructions[i];
        if (instruction.opcode() != spv::Op::OpEntryPoint)
            continue;
        const auto model = spv::ExecutionModel(instruction[1]);
        const std::optional<Stage> stage = stageOf(model);
        const std::string name(instruction.stringAt(3));
        const bool hasWantedName = wantedName.empty() || name == wantedName;
        if (!stage) {
            if (!unsupported && (hasWantedName || available.empty()))
                unsupported = Diagnostic(module.locations[i], unsupportedModel(model));
            continue;
        }
        available += (available.empty() ? "" : ", ") + name + " (" + std::string(stageSuffix(*stage)) + ')';
        module.allEntryPoints.push_back({*stage, name, instruction[2]});
        if (hasWantedName && (!wantedStage || stage == wantedStage))
            module.entryPoints.push_back(module.allEntryPoints.back());
    }
    if (!module.entryPoints.empty())
        return std::nullopt;
    if (unsupported || available.empty())
        return unsupported;
    return Diagnostic({}, {TR_NOOP("Input", "no entry point fits --entry and --stage; the module has {0}"), available});
}

/// Whether the validator complains of a size, for which the shader is to blame and not glslang.
bool isPastUniversalLimit(const Diagnostic &error)
{
    const std::string text = error.message.english();
    return text.find("exceed") != text.npos || text.find("may not be larger") != text.npos;
}

} // namespace

std::optional<Diagnostic> checkModule(SpirvModule &module, const ShaderSource &source, std::string_view entry)
{
    std::optional<Diagnostic> error = pickEntryPoints(module, source.stage, entry);
    if (!error && module.api == Api::OpenGl)
        error = findVulkanFeature(module);
    if (error)
        return error;
    Result<std::optional<Diagnostic>> broken = findBrokenRule(module);
    if (broken && *broken && (source.kind == InputKind::Glsl || source.kind == InputKind::Hlsl)) {
        module = mendGlslangModule(module);
        broken = findBrokenRule(module);
        if (broken && *broken && !isPastUniversalLimit(**broken)) {
            Message &message = (*broken)->message;
            message = {
                TR_NOOP("Input", "glslang accepts this but mistranslates it, so write it another way; it made {0}"),
                message};
        }
    }
    return broken ? *broken : broken.error();
}

} // namespace passlens
