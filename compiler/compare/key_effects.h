#pragma once

#include "compiler/pipeline/compile.h"

namespace passlens {

/// What another value of one key does to a pipeline.
struct KeyEffect
{
    std::string_view key;
    std::string value;
    enum class Kind : uint8_t { ChangesCode, Refuses, Admits } kind = Kind::ChangesCode;
    Stage stage = Stage::Vertex;       ///< The first that changes,
    std::string pass{};                ///< and the step at which it does.
    std::optional<int> instructions{}; ///< How many more the assembly of all stages has, if there is any both times.
    std::optional<Diagnostic> refusal{};
    std::optional<Diagnostic> remaining{}; ///< Why the pipeline is still refused, once that refusal is lifted.
};

/// The keys that a pipeline depends on. It tries the other position of each switch, and the ends of each range, as far
/// as the back end allows them. `found` is called on this thread for each key as soon as it is known.
void findDependencies(const Request &request, const std::function<void(const KeyEffect &)> &found,
                      const std::stop_token &stop = {});

} // namespace passlens
