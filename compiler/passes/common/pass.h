#pragma once

#include "compiler/ir/shader.h"
#include "compiler/profile/profile.h"

namespace passlens {

struct Linkage;
class PassSettings;
class UserRules;

/// What a pass is told, and what it can say beyond whether it changed the shader.
struct PassContext
{
    const Profile &profile;
    const Linkage *linkage = nullptr;        ///< The neighbouring stages. Null is the same as none.
    std::optional<uint32_t> patchVertices{}; ///< The size of the patches that are drawn, if the user gave it.
    UserRules *userRules = nullptr;          ///< Null if the user gave none.
    const PassSettings *settings = nullptr;  ///< Null if the user set no option.
    const Shader *firstIr = nullptr;         ///< The shader as it was imported. Only a faulty pass is given it.
    std::vector<Diagnostic> warnings{};
    std::vector<Message> remarks{};      ///< Shown with the step.
    std::optional<Diagnostic> refusal{}; ///< Ends the compilation: the input is unsupported or past a limit.
    std::string_view missingPass{};      ///< With a refusal, the pass that should have run before, if that is why.
    std::string_view profileKey{};       ///< Set by a pass that is in every plan, if a key called for its changes.
};

/// The file NAME.cpp in this folder defines `extern const Pass name` in camel case, and the build registers it.
struct Pass
{
    std::string_view name;
    bool (*run)(Shader &, PassContext &); ///< Says whether it changed anything.
    unsigned preserves;                   ///< The Analysis bits that stay true when it does.
    Text help;

    /// It is wrong on purpose, and in no plan.
    bool isFaulty() const { return name.starts_with("fault_"); }
};

/// Inlining, unrolling and lowering do not grow a shader past this many instructions.
constexpr int maxShaderInstructions = 500'000;

std::span<const Pass *const> allPasses();
const Pass *findPass(std::string_view name);

/// Runs the pass, and drops the analyses that it does not preserve.
bool runPass(const Pass &pass, Shader &shader, PassContext &context);

} // namespace passlens
