#include "compiler/exec/preview/subject.h"

#include "compiler/exec/preview/defaults.h"
#include "compiler/input/input.h"

#include <algorithm>

namespace passlens::exec {

Result<std::shared_ptr<const Subject>> Subject::prepare(std::shared_ptr<const Compilation> compilation,
                                                        std::span<const SourceFile> files)
{
    if (compilation->profile.backend == Backend::Mesa)
        return Diagnostic({}, mesaCannotRun);
    Subject subject{.moments = findMoments(*compilation)};
    if (compilation->isLog())
        return Diagnostic({}, TR_NOOP("Run", "the code in a log of Mesa's can be read, but not executed"));
    if (subject.moments.empty() || !compilation->isWhole)
        return Diagnostic({}, TR_NOOP("Run", "nothing can run until every stage compiles as far as the IR"));
    subject.reflection = Reflection::of(*compilation);
    if (files.size() == 1 && inputKind(files.front()) == InputKind::ShaderTest) {
        if (const Result<ShaderTest> test = parseShaderTest(files.front().bytes); test && test->test.firstLine != 0)
            subject.script = Script::parse(*test);
    }
    if (subject.script && subject.script->obstacle() && subject.script->obstacle()->line == 0)
        subject.script = nullptr;
    subject.inputs = listInputs(subject.reflection, compilation->stages.front().stage, subject.script != nullptr);
    subject.compilation = std::move(compilation);
    return std::make_shared<const Subject>(std::move(subject));
}

const StageResult &Subject::stage(Stage which) const
{
    return *std::ranges::find(compilation->stages, which, &StageResult::stage);
}

} // namespace passlens::exec
