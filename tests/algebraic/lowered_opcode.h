#pragma once

#include "compiler/ir/shader.h"

#include <optional>
#include <string>
#include <vector>

/// A value for each source of an opcode.
using Operands = std::vector<passlens::Constant>;

/// 64 wherever the opcode leaves the size open, unless `openBits` says otherwise.
unsigned sourceBits(passlens::Opcode opcode, unsigned index, unsigned openBits = 64);

/// A shader that applies one opcode to operands from a uniform buffer, lowered and optimised for a profile.
class LoweredOpcode
{
public:
    /// An operand that is written into the shader, where the lowerings can see it.
    struct Literal
    {
        unsigned index;
        uint64_t bits;
    };

    LoweredOpcode(passlens::Opcode opcode, const std::string &profile, unsigned openBits = 64,
                  std::optional<Literal> literal = {});

    /// A boolean result is 0 or 1.
    uint64_t run(const Operands &operands) const;

    /// A GPU's reciprocals and roots of floats are not rounded correctly, as the host's are.
    void spoilFloatGuesses(float factor);

    passlens::Shader shader{passlens::Stage::Compute};
};
