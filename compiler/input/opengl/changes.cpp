#include "compiler/input/opengl/changes.h"

namespace passlens {
namespace {

Text sentenceFor(Change change)
{
    switch (change) {
    case Change::Qualifier: return TR_NOOP("Input", "Replaced old qualifiers: {0}");
    case Change::BuiltIn: return TR_NOOP("Input", "Declared stand-ins for built-ins that SPIR-V lacks: {0}");
    case Change::Function: return TR_NOOP("Input", "Replaced with what GLSL has today: {0}");
    case Change::OwnName: return TR_NOOP("Input", "Renamed, because GLSL 4.60 has another use for the name: {0}");
    case Change::Extension: return TR_NOOP("Input", "Dropped extensions that the upgraded shader has anyway: {0}");
    case Change::Macro: return TR_NOOP("Input", "Kept the meaning that the shader's own version gives to: {0}");
    case Change::Packing: return TR_NOOP("Input", "Chose std140 where the driver may choose the layout: {0}");
    case Change::Scope: return TR_NOOP("Input", "Added a scope that glslang would not give to: {0}");
    case Change::IntegerCall:
        return TR_NOOP("Input", "Kept the float that this version returns for integers from: {0}");
    case Change::Constant: return TR_NOOP("Input", "Made variables of constants that glslang cannot work out: {0}");
    }
    return {};
}

} // namespace

std::vector<Message> describeChanges(const Changes &changes)
{
    std::vector<Message> remarks;
    for (const auto &[change, words] : changes) {
        std::string list;
        for (const std::string &word : words)
            list += (list.empty() ? "" : ", ") + word;
        remarks.push_back({sentenceFor(change), list});
    }
    return remarks;
}

} // namespace passlens
