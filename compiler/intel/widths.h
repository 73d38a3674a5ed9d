#pragma once

#include "compiler/intel/machine/target.h"
#include "compiler/support/message.h"

#include <optional>

namespace passlens {

class Shader;

namespace intel {

constexpr unsigned narrowestWidth = 8;
constexpr unsigned usualWidth = 16;

/// One compilation of a shader, at one dispatch width.
struct Attempt
{
    unsigned width = narrowestWidth;
    bool isOptional = false; ///< It is given up if it would spill, because the narrower code is then faster.
    std::optional<Message> remark{};
};

struct WidthPlan
{
    std::vector<Attempt> attempts;
    bool keepsOnlyOne = false; ///< The first attempt that succeeds is the last.
};

/// SIMD32 is only for the workgroups that the hardware could not hold otherwise.
unsigned widestComputeWidth(const Target &target);

WidthPlan planWidths(const Shader &shader, const Target &target);

} // namespace intel
} // namespace passlens
