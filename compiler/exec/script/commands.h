#pragma once

#include "compiler/exec/script/arguments.h"
#include "compiler/exec/script/state.h"

namespace passlens::exec::script {

// docs/shader-tests.md states these.
constexpr uint32_t maxBinding = 255;
constexpr uint32_t maxSide = 16384;
constexpr uint64_t maxTexels = 1 << 22;
constexpr uint32_t maxBufferBytes = 64 << 20;
constexpr uint64_t maxScriptBytes = 1 << 30;
constexpr uint32_t maxVertices = 1 << 16;
constexpr uint32_t maxInstancedVertices = 1 << 20;
constexpr uint32_t maxWorkgroupsEachWay = 65535;
constexpr uint64_t maxWorkgroups = 1 << 18;

/// A line of [test], after the command's name.
struct Line : Arguments
{
    using Arguments::Arguments;

    /// Refuses a count that is past its limit. The message has the count as {0} and the limit as {1}.
    void limit(uint64_t count, uint64_t most, Text message)
    {
        if (count > most)
            malformed({message, count, most});
    }

    uint64_t bytes = 0; ///< Of the texture or buffer that the command makes.
};

/// What a command does. It is empty if that is nothing.
using Action = std::function<void(State &)>;

struct CommandKind
{
    std::string_view name;
    Action (*parse)(Line &);
};

/// Where one name starts with another, the longer comes first.
using CommandKinds = std::span<const CommandKind>;

CommandKinds bufferCommands();
CommandKinds drawCommands();
CommandKinds probeCommands();
CommandKinds stateCommands();
CommandKinds textureCommands();

/// Reads a width, height and depth, as far as `count` says.
std::array<uint32_t, 3> readSize(Line &line, unsigned count);
/// The words of a scalar in the buffer at a binding point. Without them it stops the script and gives none.
std::span<uint32_t> wordsAt(State &state, BufferInfo::Kind kind, uint32_t binding, uint32_t offset, BaseType base);
/// As `ssbo` commands name it.
BaseType readScalarType(Line &line);

} // namespace passlens::exec::script
