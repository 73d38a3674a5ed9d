#pragma once

#include "app/options/shader_options.h"
#include "compiler/exec/script/run_on.h"

namespace passlens {

struct SessionFile;

enum class ShowFormat : uint8_t { Text, Diff, Dot, Json, Bindings, Blame };

struct CommandLine
{
    ShaderOptions shader;
    bool validate = false;
    std::string outFolder;
    std::string savedLog; ///< Where `compile` writes what Mesa's driver prints.
    std::string page;     ///< What `export` writes.
    std::string step;
    std::string baseStep;           ///< What a diff is against, if not the step before.
    std::optional<Stage> onlyStage; ///< To print, of a pipeline that is compiled whole.
    std::vector<std::string> pinnedFiles;
    std::string pass;
    ShowFormat format = ShowFormat::Text;
    std::string text; ///< What `find` looks for, or what the line that `history` follows defines or says.
    bool matchesParts = false;
    bool numbersDensely = false;
    std::string list;
    unsigned jobs = 1;
    std::string profileName;
    std::optional<uint32_t> seeds;
    exec::RunOn runOn = exec::RunOn::Assembly;
    std::string savedSession;                   ///< What `session` writes.
    std::shared_ptr<const SessionFile> session; ///< If one was given. The fields above already have what it says.

    std::optional<Stage> printedStage() const { return onlyStage ? onlyStage : shader.input.stage; }
};

// Each prints its result, and returns the exit status.
int compileCommand(const CommandLine &commandLine, const Profile &profile);
int stepsCommand(const CommandLine &commandLine, const Profile &profile);
int showCommand(const CommandLine &commandLine, const Profile &profile);
int historyCommand(const CommandLine &commandLine, const Profile &profile);
int findCommand(const CommandLine &commandLine, const Profile &profile);
int planCommand(const CommandLine &commandLine, const Profile &profile);
int statsCommand(const CommandLine &commandLine, const Profile &profile);
int checkCommand(const CommandLine &commandLine, const Profile &profile);
int exportCommand(const CommandLine &commandLine, const Profile &profile);
int sessionCommand(const CommandLine &commandLine);
int runCommand(const CommandLine &commandLine, const Profile &profile);
int compareCommand(const CommandLine &commandLine, const Profile &a, const Profile &b);
int compareListCommand(const CommandLine &commandLine, const Profile &a, const Profile &b);
int profilesCommand(const CommandLine &commandLine);

} // namespace passlens
