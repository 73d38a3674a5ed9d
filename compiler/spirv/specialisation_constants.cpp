#include "compiler/spirv/specialisation_constants.h"

#include "compiler/spirv/literals.h"

#include <algorithm>

namespace passlens {

std::vector<SpecialisationConstant> specialisationConstants(const SpirvModule &module)
{
    if (module.words.empty())
        return {}; // It stands for IR text.
    const spirv::ModuleIndex index(module);
    std::map<uint32_t, SpecialisationConstant> byId;
    for (uint32_t i = 0; i < index.firstFunction(); ++i) {
        const SpirvInstruction instruction = index.at(i);
        const spirv::Decoration *id = index.find(instruction.resultId(), spv::Decoration::SpecId);
        if (!id || instruction.resultTypeId() == 0)
            continue;
        const std::optional<BaseType> base = spirv::baseTypeOf(index.definition(instruction[1]));
        // Constants may share an id, as one that the shader names does with a side of the workgroup.
        if (!base || (byId.contains(id->value) && !byId[id->value].name.empty()))
            continue;
        const auto given = module.specialisations.find(id->value);
        byId[id->value] = {id->value, std::string(index.nameOf(instruction[2])),
                           std::string(baseTypeNames[size_t(*base)]),
                           given != module.specialisations.end()
                               ? given->second
                               : spirv::formatLiteral(spirv::scalarConstantBits(instruction), *base)};
    }
    std::vector<SpecialisationConstant> constants;
    for (auto &[id, constant] : byId)
        constants.push_back(std::move(constant));
    return constants;
}

std::optional<Message> checkSpecialisation(const SpecialisationConstant &constant, std::string_view value)
{
    const auto base = BaseType(std::ranges::find(baseTypeNames, constant.type) - baseTypeNames.begin());
    if (spirv::parseLiteral(value, base))
        return std::nullopt;
    return Message(spirv::literalRefusal, constant.id, constant.type, value);
}

} // namespace passlens
