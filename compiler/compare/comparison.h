#pragma once

#include "compiler/compare/key_effects.h"

namespace passlens {

/// The first is what the user has, and the second what it is compared with.
template <typename T>
using Sides = std::array<T, 2>;

struct AlignedStep
{
    Sides<int> step{-1, -1};  ///< -1 on the side that does not run this step.
    Sides<int> shown{-1, -1}; ///< The step whose code each side has by now. -1 if it never got this far.
    bool differs = false;     ///< That code differs.
};

/// Something in which the two requests differ.
struct Cause
{
    enum class Kind : uint8_t { Key, Api, Backend, Platform, Source, Options, Edit };

    Kind kind = Kind::Key;
    std::string_view key{};     ///< A profile's key; otherwise api, backend, platform, source, options or edit.
    Sides<std::string> value{}; ///< Empty for the source and the options. An edit is on the side that has it.
};

struct StageComparison
{
    Stage stage = Stage::Vertex;
    std::string label{};                 ///< That of the first side's shader, if that has it.
    Sides<const StageResult *> result{}; ///< Null on a side that was refused before it had this stage.
    std::vector<AlignedStep> rows{};
    int firstDifference = -1;    ///< Index into the rows, or -1 if all agree.
    std::vector<Cause> causes{}; ///< Of that difference.
    /// If the sides agree again after that, the row from which they differ to the end. Otherwise -1.
    int lastingDifference = -1;
    std::vector<Cause> lastingCauses{};
    bool sameAssembly = false; ///< Steps may differ and still end in the same code.

    ShaderName name() const { return {stage, label}; }
};

/// What a key in which the profiles differ does by itself.
struct KeyDifference
{
    Cause cause;
    /// Of giving the side `triedOn` the other side's value. None if that changes nothing.
    std::optional<KeyEffect> effect{};
    int triedOn = 0; ///< The second side if it shows no effect on the first. -1 if neither can have the other's.
    int row = -1;    ///< Where the effect begins, among the rows of its stage. -1 if that step has no row.
};

struct Comparison
{
    Sides<std::shared_ptr<const Compilation>> side;
    std::vector<StageComparison> stages{}; ///< In pipeline order. They point into the sides.
    std::vector<KeyDifference> keys{};     ///< Those that have an effect come first.
    bool cancelled = false;
};

/// The first error of a compilation that was refused. Null if it has none.
const Diagnostic *findRefusal(const Compilation &compilation);

/// Compiles both requests and aligns their steps. It finds causes by compiling again with one key changed at a time.
/// `first` is the compilation of the first request, if the caller has it.
Comparison compare(const Sides<const Request *> &requests, const std::stop_token &stop = {},
                   std::shared_ptr<const Compilation> first = {});

} // namespace passlens
