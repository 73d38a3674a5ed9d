#pragma once

#include <cstdint>

// Of what a user can choose, in the Inputs panel as in a session.
namespace passlens::exec {

constexpr uint32_t largestPreviewSide = 1024;
constexpr uint32_t mostPreviewWorkgroups = 4096;
constexpr uint32_t longestPictureSide = 2048;

} // namespace passlens::exec
