#include "compiler/input/input.h"

#include "compiler/input/nesting_limit.h"
#include "compiler/input/readers.h"
#include "compiler/input/source_text.h"
#include "compiler/input/spirv_instruction.h"
#include "compiler/input/spirv_tools.h"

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
        return TR_NOOP("Input", "ray tracing shaders are not supported");
    if (model == spv::ExecutionModel::Kernel)
        return TR_NOOP("Input", "OpenCL kernels are not supported");
    return TR_NOOP("Input", "mesh and task shaders are not supported");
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
        if (hasWantedName && (!wantedStage || stage == wantedStage))
            module.entryPoints.push_back({*stage, name, instruction[2]});
    }
    if (!module.entryPoints.empty())
        return std::nullopt;
    if (unsupported || available.empty())
        return unsupported;
    return Diagnostic({}, {TR_NOOP("Input", "no entry point fits --entry and --stage; the module has {0}"), available});
}

/// The validator's time grows with the cube of the depth, so this comes before it. A construct's blocks nearly always
/// stand between its header and its merge; where they do not, the translator has the last word.
std::optional<Diagnostic> checkNesting(const SpirvModule &module)
{
    std::vector<uint32_t> openMerges;
    const std::vector<SpirvInstruction> instructions = splitInstructions(module.words);
    for (size_t i = 0; i < instructions.size(); ++i) {
        const spv::Op opcode = instructions[i].opcode();
        if (opcode == spv::Op::OpSelectionMerge || opcode == spv::Op::OpLoopMerge)
            openMerges.push_back(instructions[i][1]);
        else if (opcode == spv::Op::OpLabel)
            std::erase(openMerges, instructions[i][1]);
        if (openMerges.size() > maxControlFlowDepth)
            return Diagnostic(module.locations[i], {nestedTooDeep, maxControlFlowDepth});
    }
    return std::nullopt;
}

std::optional<Diagnostic> checkText(std::string_view bytes)
{
    if (withoutByteOrderMark(bytes).find_first_not_of(" \t\r\n") == bytes.npos)
        return Diagnostic({}, TR_NOOP("Input", "the file is empty"));
    if (bytes.find('\0') != bytes.npos)
        return Diagnostic({}, TR_NOOP("Input", "the file is neither SPIR-V nor UTF-8 text; save UTF-16 as UTF-8"));
    return std::nullopt;
}

/// Adds to the diagnostics, and says whether the module is ready.
bool load(const SourceFile &file, const InputOptions &options, SpirvModule &module,
          std::vector<Diagnostic> &diagnostics)
{
    const auto passes = [&](const std::optional<Diagnostic> &error) {
        if (error)
            diagnostics.push_back(*error);
        return !error;
    };
    const InputKind kind = inputKind(file);
    if (kind != InputKind::SpirvBinary && !passes(checkText(file.bytes)))
        return false;
    if (kind == InputKind::Glsl) {
        diagnostics = readGlsl(file, options, module);
        if (module.words.empty())
            return false;
    } else if (!passes(kind == InputKind::SpirvBinary ? readBinary(file, module) : readAssembly(file, module))) {
        return false;
    }
    // For GLSL the option only stands in for a name that does not give the stage.
    const std::optional<Stage> anyStage;
    const std::optional<Stage> &stage = kind == InputKind::Glsl ? anyStage : options.stage;
    return passes(pickEntryPoints(module, stage, options.entry)) && passes(checkNesting(module)) &&
           passes(validateModule(module));
}

} // namespace

LoadedInput loadInput(const SourceFile &file, const InputOptions &options)
{
    const auto module = std::make_shared<SpirvModule>();
    module->sourcePaths.push_back(file.path);
    LoadedInput loaded;
    if (load(file, options, *module, loaded.diagnostics))
        loaded.module = module;
    for (Diagnostic &diagnostic : loaded.diagnostics)
        diagnostic.path = module->sourcePaths[diagnostic.location.file];
    return loaded;
}

LoadedProgram loadProgram(std::span<const SourceFile> files, const InputOptions &options)
{
    LoadedProgram program;
    for (size_t i = 0; i < files.size(); ++i) {
        const auto start = std::chrono::steady_clock::now();
        const LoadedInput loaded = loadInput(files[i], options);
        program.diagnostics.insert(program.diagnostics.end(), loaded.diagnostics.begin(), loaded.diagnostics.end());
        if (loaded.module)
            program.modules.push_back({int(i), loaded.module, std::chrono::steady_clock::now() - start});
    }
    return program;
}

bool needsStage(const SourceFile &file)
{
    return inputKind(file) == InputKind::Glsl && !declaredStage(file);
}

} // namespace passlens
