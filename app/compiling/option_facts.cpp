#include "app/compiling/option_facts.h"

#include "app/documents/workspace.h"
#include "compiler/input/input.h"
#include "compiler/pipeline/compilation.h"
#include "views/common/option_advice.h"

#include <QFileInfo>

namespace passlens {
namespace {

bool isTessellation(std::optional<Stage> stage)
{
    return stage == Stage::TessControl || stage == Stage::TessEval;
}

void addFile(OptionFacts &facts, const Document &document)
{
    if (needsStage(document.source()))
        facts.filesWithoutStage.push_back({document.path().toStdString(), document.givenStage()});
    facts.hasModule |= document.isModule();
    facts.hasSource |= !document.isModule() && document.kind() != InputKind::IrText;
    facts.hasHlsl |= document.kind() == InputKind::Hlsl;
    facts.hasTessellation |= isTessellation(document.stage());
}

void addModule(OptionFacts &facts, const SpirvModule &module)
{
    facts.usedApi = module.api;
    facts.hasChoiceOfStage |= module.allEntryPoints.size() > 1;
    for (const EntryPoint &entry : module.entryPoints)
        facts.hasTessellation |= isTessellation(entry.stage);
    // An id means the same constant in every stage.
    for (SpecialisationConstant &constant : specialisationConstants(module)) {
        if (const auto own = module.specialisations.find(constant.id); own != module.specialisations.end())
            constant.defaultValue = own->second;
        if (std::ranges::count(facts.constants, constant.id, &SpecialisationConstant::id) == 0)
            facts.constants.push_back(std::move(constant));
    }
}

} // namespace

OptionFacts gatherOptionFacts(const Workspace &workspace, const Compilation &shown,
                              const std::vector<Diagnostic> &problems)
{
    OptionFacts facts;
    for (const std::unique_ptr<Document> &document : workspace.documents())
        addFile(facts, *document);
    for (const LoadedModule &loaded : shown.modules) {
        addModule(facts, *loaded.module);
        const Document &document = *workspace.documents()[loaded.file];
        if (document.isModule() || document.kind() == InputKind::Hlsl)
            std::ranges::copy(loaded.module->allEntryPoints, std::back_inserter(facts.entryPoints));
    }
    std::ranges::sort(facts.constants, {}, &SpecialisationConstant::id);
    facts.complete = !shown.stages.empty() && shown.succeeded();
    if (const Document &first = *workspace.documents().front(); first.isOnDisk())
        facts.folder = QFileInfo(first.path()).absolutePath().toStdString();

    for (const Diagnostic &problem : problems) {
        if (const OptionAdvice *advice = adviceFor(problem.message); advice && advice->option == Option::EntryPoint)
            facts.entryProblem = problem.message;
    }
    return facts;
}

} // namespace passlens
