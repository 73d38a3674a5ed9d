#pragma once

#include "compiler/input/input.h"
#include "compiler/mesa/log.h"
#include "compiler/profile/profile.h"
#include "compiler/support/stage.h"

#include <memory>

namespace passlens {

class History;

/// A rule of the IR that a step has broken. An id is 0 where it does not apply.
struct Violation
{
    Id instruction = 0;
    Id value = 0; ///< The one whose use list it concerns.
    Id user = 0;  ///< The entry of that list that is wrong, or that is missing from it.
    Message message;
    bool isStaleEntry = false; ///< The entry is on the list, but reads another value.
};

/// Tells a shader from the others of its compilation. Only a log has several of one stage.
struct ShaderName
{
    ShaderName(Stage of, std::string told = {}) : stage(of), label(std::move(told)) {}

    Stage stage;
    std::string label;

    /// Such as frag, or frag#2.
    std::string text() const { return label.empty() ? std::string(stageSuffix(stage)) : label; }
    friend bool operator==(const ShaderName &, const ShaderName &) = default;
};

/// Everything that happened to one stage, up to its assembly or to a failure.
struct StageResult
{
    Stage stage = Stage::Vertex;
    int file = 0; ///< Index into Request::files.
    std::string entryPoint;
    std::vector<std::string> sourcePaths;    ///< What SourceLocation::file indexes.
    std::vector<Step> steps;                 ///< Never empty: the first is the source or the SPIR-V module.
    std::vector<Assembly> assemblies;        ///< Narrowest first. Empty after a failure.
    std::shared_ptr<const History> history;  ///< Of the IR. Null if no IR was made.
    std::optional<Message> invalidity{};     ///< What the validator found wrong with the last step.
    std::vector<Violation> violations{};     ///< The same, one by one.
    std::string label{};                     ///< Tells apart the shaders of one stage in a log.
    std::vector<mesa::LogPlace> logPlaces{}; ///< In a log, one for each step.
    std::string sourceHash{};                ///< In a log, if Mesa printed one.

    ShaderName name() const { return {stage, label}; }
    /// The code after a step, made on demand. Any thread may call it.
    Listing listing(int step) const;
};

/// A precondition that an edit of the pipeline has broken.
struct UnmetNeed
{
    int planEntry = -1;          ///< The entry that could not run. -1 for the back end.
    std::string_view provider{}; ///< The pass that must run before it. Empty if only its place is wrong.
    Message message{};           ///< That of its diagnostic.
};

/// Nothing changes a Compilation once compile() has returned it.
struct Compilation
{
    Profile profile;
    std::vector<StageResult> stages;   ///< In pipeline order. A file that gave no module has none.
    std::vector<LoadedModule> modules; ///< Also those that no stage was made of.
    std::vector<Stage> order;          ///< The stage of each step, in the order in which they ran.
    std::vector<Diagnostic> diagnostics;
    std::vector<UnmetNeed> unmetNeeds;
    std::chrono::nanoseconds time{};
    std::optional<uint32_t> patchVertices; ///< As in the request.
    bool isWhole = false;                  ///< Every file gave its stages.
    bool validated = false;                ///< The IR was checked after every step that changed it.
    bool cancelled = false;
    std::string logPath; ///< If nothing was compiled, and the steps are read from this log of Mesa's.

    bool isLog() const { return !logPath.empty(); }
    bool succeeded() const;
};

/// Finds a step by number (its index), PASS (the first run that changed something), PASS#N, `first`, `last`
/// or a lastingName().
Result<int> findStep(const StageResult &stage, std::string_view name);
/// What the validator has found wrong with the code after a step.
std::span<const Violation> violationsAt(const StageResult &stage, int step);
/// PASS#N, which finds the like step again after an edit.
std::string stepName(const StageResult &stage, int step);

/// How far a value without code of its own is followed through its users. A constant in a negation in a saturation is
/// as deep as code generators fold.
constexpr int longestAbsorbedChain = 4;

/// The lines of `to`, the listing of `toStep`, that a line of `fromStep` became or came from. In ascending order.
std::vector<int> linkedLines(const StageResult &stage, int fromStep, const Line &from, int toStep, const Listing &to);

} // namespace passlens
