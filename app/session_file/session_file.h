#pragma once

#include "app/options/shader_options.h"
#include "compiler/exec/preview/inputs.h"
#include "compiler/exec/stage/monitor.h"

// Session files; docs/sessions.md has the format. One SessionFile has two forms. In use, its files and profiles have
// paths, on disk or in a bundle. Packed, it holds them all, and they have names that are relative to it.
namespace passlens {

constexpr int sessionFormat = 1;
constexpr std::string_view sessionSuffix = ".passlens";
constexpr size_t maxSessionBytes = size_t(64) << 20;

/// One version of a pipeline's source.
struct SessionSources
{
    std::vector<SourceFile> files{};
    std::map<std::string, Stage> stageOfFile{};
    std::map<std::string, std::string> includes{}; ///< In use, only those whose bytes are not the ones at their path.
    std::vector<std::string> includeFolders{};     ///< In use, only those on disk.
};

/// A selection in the words of its listing, which outlast a change of the compiler better than ids do.
struct SessionSelection
{
    std::string step{}; ///< Where the line was picked. Empty if only a line of the source is selected.
    std::string line{};
    uint32_t lineNumber = 0; ///< From 1. It tells apart lines that read alike.
    std::string value{};
    std::optional<uint32_t> operand{}; ///< In machine code, the slot of the picked operand.
    uint32_t sourceFile = 0;           ///< Index into the stage's source paths.
    uint32_t sourceLine = 0;
    bool isOnOtherSide = false; ///< Of a comparison.
};

struct SessionView
{
    enum class Mode : uint8_t { Listing, Diff, SideBySide };
    enum class Graph : uint8_t { ControlFlow, DataFlow, DominatorTree };

    std::optional<Stage> stage{};
    std::string step{};
    std::string pinnedStep{};
    uint32_t simdWidth = 0;
    std::optional<Mode> mode{};
    std::optional<Graph> graph{};
    std::vector<std::string> overlays{};
    bool hasBareBlocks = false;
    bool numbersDensely = false;
    std::optional<SessionSelection> selection{};
    std::optional<exec::Invocation> watched{};
};

struct SessionFile
{
    /// Where the file says these, for warnings. Unknown for what it does not say.
    struct Places
    {
        SourceLocation stage{}, step{}, pinnedStep{}, selection{}, profile{}, secondProfile{};
    };

    SessionSources sources{};
    SessionSources pinned{}; ///< Has files if the comparison is with an earlier source.
    /// Without what `sources` has. Mesa's driver is never saved.
    ShaderOptions options{};
    bool comparesApis = false;
    std::map<std::string, std::string> profiles{}; ///< Packed, the text of each profile that is not built in.
    exec::Inputs inputs{};
    SessionView view{};

    // Of one that was read.
    std::string path{};
    std::string bytes{};
    Places places{};

    /// A warning about what the file says at a place.
    Diagnostic warningAt(SourceLocation place, Message message) const;
};

bool isSessionPath(std::string_view path);
constexpr Text sessionStandsAlone = TR_NOOP("Session", "a session is opened by itself, without other files");

/// Reads a session for use, and mounts its files under its path.
Result<SessionFile> openSessionFile(const std::string &path);
/// Refuses a file over maxSessionBytes.
Result<SourceFile> readSessionBytes(const std::string &path);
/// Puts the options of a command line in the place of the session's, or adds them to its lists.
void overrideOptions(SessionFile &session, const ShaderOptions &given);

/// Gathers all that a session in use includes and extends, and takes the author's folders out of its paths.
Result<SessionFile> packSession(SessionFile session);
/// The TOML of a packed session, or why no session file can hold it.
Result<std::string> sessionText(const SessionFile &packed);
/// Gives a packed session.
Result<SessionFile> parseSession(const SourceFile &file);

} // namespace passlens
