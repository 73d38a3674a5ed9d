#pragma once

#include <cstdint>

// Past these a shader is refused, so that no later pass has to fear for its stack, its memory or its time.
namespace passlens {

constexpr unsigned maxTypeDepth = 64;
/// In a variable that is not in a buffer, and in a value.
constexpr uint64_t maxScalars = 65536;
constexpr uint64_t maxDescriptorsInArray = 4096;
constexpr uint64_t maxWorkgroupInvocations = 1024;
constexpr uint32_t maxEmittedVertices = 1024;
constexpr uint32_t maxGeometryInvocations = 32;
constexpr uint64_t maxLooseUniformBytes = 65536;
constexpr int maxInstructions = 500000;

} // namespace passlens
