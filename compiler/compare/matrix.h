#pragma once

#include "compiler/compare/summary.h"

#include <span>

namespace passlens {

struct MatrixRow
{
    std::string spec; ///< As it was asked for.
    std::string description{};
    Backend backend = Backend::Intel;
    bool isInUse = false;
    bool isLoaded = true; ///< Otherwise the refusal says what is wrong with the profile.
    Summary summary{};

    /// Of one stage, or of the whole pipeline. None if there is no such code.
    std::optional<CodeSummary> code(std::optional<Stage> stage) const;
};

/// One pipeline on many profiles.
struct Matrix
{
    std::vector<MatrixRow> rows;

    /// Those that any row has, in pipeline order.
    std::vector<Stage> stages() const;
    /// For each row a number that it shares with the rows that have identical code, or -1 if it has no code.
    /// The numbers count from 0 in the order of the rows.
    std::vector<int> codeGroups(std::optional<Stage> stage) const;
};

/// Compiles the request on each profile. A SPEC without an API gets that of the request's profile, and SPECs that are
/// then the same share a row. Each of Mesa's profiles takes a process, so it has a row only if it is the request's, or
/// `withMesa`.
Matrix makeMatrix(const Request &request, std::span<const std::string> specs, const std::stop_token &stop = {},
                  bool withMesa = false);

} // namespace passlens
