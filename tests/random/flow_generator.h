#pragma once

#include <cstdint>
#include <memory>

namespace passlens {

class Shader;

/// IR in shapes that the front end does not make: continues at any depth, loops that run once, and code that cannot be
/// reached. It always ends, and keeps its values in local variables.
std::unique_ptr<Shader> generateControlFlow(uint32_t seed);

} // namespace passlens
