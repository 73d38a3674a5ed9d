#pragma once

#include <cstdint>

namespace passlens {

enum class InputKind : uint8_t { Glsl, SpirvAssembly, SpirvBinary, MesaLog, Hlsl, ShaderTest, IrText };

} // namespace passlens
