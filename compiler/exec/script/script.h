#pragma once

#include "compiler/exec/draw/draw.h"
#include "compiler/exec/program/snapshot.h"
#include "compiler/input/shader_test.h"

// Carries out the [test] section of a .shader_test.
namespace passlens::exec {

struct Probe
{
    struct Area
    {
        uint32_t x = 0;
        uint32_t y = 0;
        uint32_t width = 1;
        uint32_t height = 1;
    };

    uint32_t line = 0;     ///< In the file.
    std::string command{}; ///< As it is written.
    bool passed = true;
    std::optional<Area> area{}; ///< None for a probe of a buffer or a counter.
    // At the first pixel that is wrong, or else at the first.
    uint32_t x = 0;
    uint32_t y = 0;
    std::string expected{};
    std::string observed{};
};

struct Verdict
{
    enum class Kind : uint8_t { Pass, Fail, Skip };

    Kind kind = Kind::Pass;
    uint32_t line = 0;
    Message why{};
};

struct ScriptHooks
{
    /// Called before each draw and dispatch, once the commands have filled the resources. It may change them.
    std::function<void(Resources &)> beforeRun{};
    /// Called before each draw. It may change it.
    std::function<void(Draw &)> beforeDraw{};
};

struct ScriptResult
{
    Verdict verdict{}; ///< That of the first probe or command that failed. The commands after a probe go on.
    std::vector<Probe> probes{};
    std::shared_ptr<Texture> target{}; ///< What a probe would read at the end.
    Resources resources{};             ///< As the last draw or dispatch left them.
};

namespace script {
struct Parsed;
}

/// The commands, parsed once.
class Script
{
public:
    /// A command that is unknown or malformed is kept as the script's obstacle.
    static std::shared_ptr<const Script> parse(const ShaderTest &test);

    /// Why the test cannot pass whatever the shaders do: it has no commands, or one that is unknown or malformed.
    std::optional<Verdict> obstacle() const { return m_obstacle; }
    /// The line of `link error`, or 0.
    uint32_t linkErrorLine() const;
    /// With an obstacle, the commands before it run, and it is the verdict.
    ScriptResult run(const Snapshot &snapshot, const Reflection &reflection, Monitor &monitor,
                     const ScriptHooks &hooks = {}) const;

private:
    std::shared_ptr<const script::Parsed> m_parsed;
    std::optional<Verdict> m_obstacle;
};

} // namespace passlens::exec
