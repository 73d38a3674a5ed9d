#pragma once

#include "compiler/exec/preview/subject.h"

// What a shader gets when the user has chosen nothing. A name is the only hint of what a value is for.
namespace passlens::exec {

constexpr uint32_t rectangleCorners = 4;

std::string keyOf(const Reflection &reflection, const NumberInfo &number);
std::string keyOf(const VaryingInfo &attribute);
std::string keyOf(const TextureInfo &texture);

std::string defaultText(const Reflection &reflection, const NumberInfo &number);
/// For the corners (-1, -1), (1, -1), (-1, 1) and (1, 1) of the picture.
std::string defaultText(const VaryingInfo &attribute, Stage firstStage);
TextureChoice defaultChoice(const TextureInfo &texture);

std::vector<InputRow> listInputs(const Reflection &reflection, Stage firstStage, bool isSetByTest);

} // namespace passlens::exec
