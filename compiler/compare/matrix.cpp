#include "compiler/compare/matrix.h"

#include "compiler/profile/profile_spec.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace passlens {
namespace {

using SpecIdentity = std::tuple<std::string_view, std::string_view, std::string_view>;

SpecIdentity identityOf(std::string_view spec, std::string_view defaultApi)
{
    const SpecParts parts = splitSpec(spec);
    return {parts.name, parts.api.empty() ? defaultApi : parts.api, parts.changes};
}

std::optional<MatrixRow> makeRow(Request request, const std::string &spec, bool isInUse, bool withMesa,
                                 const std::stop_token &stop)
{
    if (!isInUse) {
        Result<Profile> profile = loadProfile(spec);
        if (!profile)
            return MatrixRow{.spec = spec, .isLoaded = false, .summary = {.refusal = profile.error()}};
        if (profile->backend == Backend::Mesa && !withMesa)
            return std::nullopt;
        request.input.api = request.api();
        request.profile = std::move(*profile);
    }
    return MatrixRow{.spec = spec,
                     .description = request.profile.description,
                     .backend = request.profile.backend,
                     .isInUse = isInUse,
                     .summary = summarise(request, stop)};
}

} // namespace

std::optional<CodeSummary> MatrixRow::code(std::optional<Stage> stage) const
{
    if (summary.stages.empty() || (stage && !summary.find(*stage)))
        return std::nullopt;
    return stage ? *summary.find(*stage) : summary.whole();
}

std::vector<Stage> Matrix::stages() const
{
    std::set<Stage> found;
    for (const MatrixRow &row : rows) {
        for (const auto &stage : row.summary.stages)
            found.insert(stage.first);
    }
    return {found.begin(), found.end()};
}

std::vector<int> Matrix::codeGroups(std::optional<Stage> stage) const
{
    std::map<size_t, int> groupOfCode;
    std::vector<int> groups;
    for (const MatrixRow &row : rows) {
        const std::optional<CodeSummary> code = row.code(stage);
        groups.push_back(code ? groupOfCode.emplace(code->fingerprint, int(groupOfCode.size())).first->second : -1);
    }
    return groups;
}

Matrix makeMatrix(const Request &request, std::span<const std::string> specs, const std::stop_token &stop,
                  bool withMesa)
{
    const std::string_view api = splitSpec(request.profile.spec).api;
    const SpecIdentity inUse = identityOf(request.profile.spec, api);
    std::set<SpecIdentity> listed;
    Matrix matrix;
    for (const std::string &spec : specs) {
        const SpecIdentity identity = identityOf(spec, api);
        if (stop.stop_requested() || !listed.insert(identity).second)
            continue;
        if (std::optional<MatrixRow> row = makeRow(request, spec, identity == inUse, withMesa, stop))
            matrix.rows.push_back(std::move(*row));
    }
    return matrix;
}

} // namespace passlens
