#pragma once

#include "compiler/input/common/spirv_module.h"

namespace passlens {

constexpr Text rayTracingRefusal = TR_NOOP("Input", "ray tracing shaders are not supported");
constexpr Text meshRefusal = TR_NOOP("Input", "mesh and task shaders are not supported");

/// Says what a text is, if it is in a language or for a stage that PassLens does not take.
std::optional<Message> refusalOf(const SourceFile &file);

} // namespace passlens
