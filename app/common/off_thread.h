#pragma once

#include <functional>
#include <optional>

namespace passlens {

/// Does a job on a worker, for a command that cannot go on without it. Meanwhile the window is painted and shows what
/// other workers bring, while keys and clicks wait their turn.
void runOffThread(const std::function<void()> &job);

template <typename Job>
auto resultOffThread(const Job &job)
{
    std::optional<decltype(job())> result;
    runOffThread([&] { result.emplace(job()); });
    return std::move(*result);
}

} // namespace passlens
