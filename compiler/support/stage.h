#pragma once

#include "compiler/support/message.h"

#include <cstdint>
#include <optional>

namespace passlens {

enum class Stage : uint8_t { Vertex, TessControl, TessEval, Geometry, Fragment, Compute };

constexpr uint32_t maxPatchVertices = 32;

/// vert, tesc, tese, geom, frag or comp.
std::string_view stageSuffix(Stage stage);
std::optional<Stage> findStage(std::string_view suffix);
Text stageTitle(Stage stage);

} // namespace passlens
