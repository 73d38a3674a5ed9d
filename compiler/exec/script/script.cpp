#include "compiler/exec/script/script.h"

#include "compiler/exec/script/commands.h"
#include "compiler/input/common/source_text.h"
#include "compiler/support/allowance.h"

#include <algorithm>

namespace passlens::exec {
namespace script {

struct Command
{
    uint32_t line = 0;
    std::string_view name;
    std::string text;
    Action action;
};

struct Parsed
{
    Setup setup;
    std::vector<Command> commands;
};

namespace {

const CommandKind *takeName(Line &line)
{
    for (const CommandKinds kinds :
         {bufferCommands(), drawCommands(), probeCommands(), stateCommands(), textureCommands()}) {
        for (const CommandKind &kind : kinds) {
            if (line.accept(kind.name))
                return &kind;
        }
    }
    return nullptr;
}

/// The words before the first number.
std::string nameOfUnknown(Line &line)
{
    constexpr size_t longest = 60;
    std::string name(line.word());
    while (!line.atEnd() && std::isalpha(uint8_t(line.peek().front())) && name.size() < longest)
        (name += ' ') += line.word();
    return name.substr(0, longest);
}

std::optional<Verdict> readCommands(const ShaderTest::Lines &lines, std::vector<Command> &commands)
{
    uint64_t bytes = 0;
    std::string_view rest = lines.text;
    for (uint32_t number = lines.firstLine; !rest.empty(); ++number) {
        const std::string_view text = withoutComment(takeLine(rest));
        Line line(text, number);
        if (line.atEnd())
            continue;
        if (line.problem())
            return line.problem();
        const CommandKind *kind = takeName(line);
        if (!kind)
            return Verdict{
                Verdict::Kind::Skip, number, {TR_NOOP("Script", "unknown command '{0}'"), nameOfUnknown(line)}};
        Action action = kind->parse(line);
        line.limit(bytes += line.bytes, maxScriptBytes,
                   TR_NOOP("Script", "the textures and buffers take {0} bytes, more than the limit of {1}"));
        if (line.problem())
            return line.problem();
        commands.push_back({number, kind->name, std::string(text), std::move(action)});
    }
    if (commands.empty())
        return Verdict{Verdict::Kind::Skip, 0, TR_NOOP("Script", "there are no commands in a [test] section")};
    return std::nullopt;
}

std::optional<Verdict> readSetup(const ShaderTest &test, Setup &setup)
{
    setup.isEs = test.version && test.version->es;
    setup.statesBindings = std::ranges::any_of(test.shaders, [](const ShaderTest::Shader &shader) {
        return shader.form == ShaderTest::Form::Spirv || findToken(shader.lines.text, "binding") != 0;
    });
    std::string_view rest = test.require.text;
    for (uint32_t number = test.require.firstLine; !rest.empty(); ++number) {
        Line line(withoutComment(takeLine(rest)), number);
        if (!line.accept("SIZE"))
            continue;
        const std::array<uint32_t, 3> size = readSize(line, 2);
        line.limit(uint64_t(size[0]) * size[1], maxTexels,
                   TR_NOOP("Script", "{0} pixels are more than the limit of {1}"));
        if (line.problem())
            return line.problem();
        setup.width = size[0];
        setup.height = size[1];
    }
    return setup.vertexData.read(test.vertexData);
}

} // namespace
} // namespace script

std::shared_ptr<const Script> Script::parse(const ShaderTest &test)
{
    auto parsed = std::make_shared<script::Parsed>();
    auto result = std::make_shared<Script>();
    result->m_obstacle = script::readSetup(test, parsed->setup);
    if (!result->m_obstacle)
        result->m_obstacle = script::readCommands(test.test, parsed->commands);
    result->m_parsed = std::move(parsed);
    return result;
}

uint32_t Script::linkErrorLine() const
{
    const auto found = std::ranges::find(m_parsed->commands, "link error", &script::Command::name);
    return found == m_parsed->commands.end() ? 0 : found->line;
}

ScriptResult Script::run(const Snapshot &snapshot, const Reflection &reflection, Monitor &monitor,
                         const ScriptHooks &hooks) const
{
    script::State state(m_parsed->setup, snapshot, reflection, monitor, hooks);
    for (const script::Command &command : m_parsed->commands) {
        state.line = command.line;
        state.command = command.text;
        if (monitor.settings().stop.stop_requested())
            state.stop(TR_NOOP("Script", "the run was cancelled"));
        if (state.stopped)
            break;
        checkAllowance();
        if (command.action)
            command.action(state);
    }
    if (m_obstacle)
        state.result.verdict = *m_obstacle;
    return std::move(state.result);
}

} // namespace passlens::exec
