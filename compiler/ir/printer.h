#pragma once

#include "compiler/listing/listing.h"

namespace passlens {

class Instruction;
class Shader;

struct PrintOptions
{
    bool dense = false;   ///< Numbers values and blocks from 1 in the order of the text, and not by id.
    bool origins = false; ///< Adds each instruction's origin, which the text otherwise leaves out.
};

Listing listShader(const Shader &shader, const PrintOptions &options = {});
std::string printShader(const Shader &shader, const PrintOptions &options = {});

} // namespace passlens
