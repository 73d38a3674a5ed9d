#pragma once

#include "compiler/spirv/spirv_to_ir.h"
#include "tests/oracle/interpreter.h"
#include "tests/spirv/spirv_test.h"

#include <QTest>

namespace passlens::test {

using Words = std::vector<uint32_t>;
using Floats = std::vector<float>;

/// Loads, translates and validates. Invalid IR is an error too.
Result<std::unique_ptr<Shader>> translate(const SourceFile &file, const Specialisations &specialisations = {},
                                          Api api = Api::Vulkan);
/// The same, but it fails the test and gives a shader that does nothing if there is an error.
std::unique_ptr<Shader> mustTranslate(const SourceFile &file, const Specialisations &specialisations = {},
                                      Api api = Api::Vulkan);

/// A compute shader that reads the array `x` at binding 0 and writes `y` at binding 1. Both hold `type`.
SourceFile glsl(const std::string &type, const std::string &body, const std::string &globals = {});
/// The same in assembly, over uints. %x0 and %x1 hold the first two inputs, and %y0 to %y3 point at the outputs.
/// `body` goes on from there to the end of main, and %c0 to %c7 are constants.
SourceFile assembly(const std::string &body, const std::string &globals = {}, const std::string &decorations = {});
/// The binary that spirv-opt -O makes of a file.
SourceFile optimised(const SourceFile &file);

/// Binding 1 up to the last word that was written, given the content of the buffer at binding 0.
Words run(const Shader &shader, const Words &input, Mode inputMode = Mode::Ssbo);
Floats runFloats(const Shader &shader, const Floats &input, Mode inputMode = Mode::Ssbo);
/// Whether two lists agree within a part of the larger of each value and `floor`. If not, it says where they differ.
bool near(const Floats &actual, const std::vector<double> &expected, double tolerance = 1e-5, double floor = 1);

inline uint32_t bitsOf(float value)
{
    return std::bit_cast<uint32_t>(value);
}

std::vector<const Instruction *> findAll(const Shader &shader, Opcode opcode);
const Variable *findVariable(const Shader &shader, std::string_view name);

} // namespace passlens::test
