#pragma once

#include <cstdint>
#include <optional>
#include <string>

// Each of these says what went wrong, if anything did, and then prints its shaders.
namespace passlens {

/// Runs a random vertex shader at every moment with many lanes together. The oracle runs each lane alone.
std::optional<std::string> compareWithOracle(uint32_t seed, std::string_view profile);

/// Gives random linked stages, or a random compute shader, to exec::check. Five seeds in a row have every stage.
std::optional<std::string> checkRandomPipeline(uint32_t seed, std::string_view profile);

} // namespace passlens
