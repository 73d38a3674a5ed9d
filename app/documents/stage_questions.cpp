#include "app/documents/stage_questions.h"

#include "app/common/dialogs.h"
#include "compiler/input/input.h"
#include "views/common/text.h"

namespace passlens {
namespace {

Stage likeliestStage(const std::vector<std::optional<Stage>> &taken)
{
    for (const Stage stage : {Stage::Fragment, Stage::Vertex, Stage::Geometry, Stage::TessEval}) {
        if (std::ranges::count(taken, stage) == 0)
            return stage;
    }
    return Stage::TessControl;
}

} // namespace

bool askStages(QWidget *parent, const std::vector<SourceFile> &files, StageOfFile &stages,
               std::vector<std::optional<Stage>> taken)
{
    std::ranges::transform(files, std::back_inserter(taken), declaredStage);
    for (const SourceFile &file : files) {
        if (!needsStage(file) || stages.contains(file.path))
            continue;
        const std::optional<Stage> stage = askStage(parent, toQString(file.path), likeliestStage(taken));
        if (!stage)
            return false;
        stages[file.path] = *stage;
        taken.push_back(stage);
    }
    return true;
}

} // namespace passlens
