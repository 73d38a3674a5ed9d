#pragma once

#include "compiler/input/common/input_options.h"
#include "compiler/listing/step.h"
#include "compiler/support/source_file.h"

namespace passlens {

struct EntryPoint
{
    Stage stage = Stage::Vertex;
    std::string name;
    uint32_t function = 0; ///< The SPIR-V id.
};

/// What an input or output of HLSL links by.
struct Semantic
{
    std::string name;         ///< In capitals and with its index, such as TEXCOORD0.
    bool hasLocation = false; ///< The source gave one. Otherwise the module's is only glslang's count.
};

/// A SPIR-V module that SPIRV-Tools has validated, in this machine's byte order.
struct SpirvModule
{
    std::vector<uint32_t> words;
    std::vector<EntryPoint> entryPoints;  ///< Those that the options ask for.
    std::vector<std::string> sourcePaths; ///< What SourceLocation::file indexes; the first is the file itself.
    /// For each instruction, its place in the text that the user edits: GLSL or assembly.
    std::vector<SourceLocation> locations;
    /// For each instruction of assembly, the name that the text gives its result. Empty for other inputs.
    std::vector<std::string> resultNames;

    Api api = Api::Vulkan;
    std::vector<EntryPoint> allEntryPoints; ///< Those of the stages that PassLens compiles.
    Specialisations specialisations;        ///< What the file itself sets. The user's come first.
    bool colourBroadcast = false;           ///< The output at location 0 was gl_FragColor.
    std::map<uint32_t, Semantic> semantics; ///< By the id of a varying, if the whole program is HLSL.
    /// The steps that came before the module, if the source had to be rewritten: the source, then each rewrite.
    std::vector<Step> sourceSteps;
    /// A stage that is given as valid IR text has that, at its own line numbers, in place of words.
    std::string irText;
};

} // namespace passlens
