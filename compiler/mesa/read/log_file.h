#pragma once

#include <functional>
#include <optional>
#include <string>

namespace passlens::mesa {

/// Takes the next piece of a text, and returns false if it wants no more.
using TextSink = std::function<bool(std::string_view)>;

/// Decompresses a file piece by piece. Returns what went wrong, once the sink has had all that came before.
std::optional<std::string> streamFile(const std::string &path, const TextSink &sink);

} // namespace passlens::mesa
