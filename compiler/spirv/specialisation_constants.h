#pragma once

#include "compiler/input/common/spirv_module.h"

namespace passlens {

struct SpecialisationConstant
{
    uint32_t id = 0;
    std::string name;         ///< Empty if the module gives none.
    std::string type;         ///< As GLSL spells it.
    std::string defaultValue; ///< In a form that --spec takes.
};

/// In the order of their ids.
std::vector<SpecialisationConstant> specialisationConstants(const SpirvModule &module);
/// Why spirvToIr would refuse this value for the constant, if it would.
std::optional<Message> checkSpecialisation(const SpecialisationConstant &constant, std::string_view value);

} // namespace passlens
