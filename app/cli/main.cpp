#include "app/cli/common.h"
#include "app/cli/log_commands.h"
#include "app/cli/session_input.h"
#include "app/options/decimal.h"
#include "compiler/support/lines.h"

#include <CLI/CLI.hpp>
#include <mimalloc.h>

#include <thread>

#include <csignal>

namespace passlens {
namespace {

using Command = int (*)(const CommandLine &, const Profile &);

std::string hasText(const std::string &argument)
{
    return trimmed(argument).empty() ? "it is empty" : "";
}

class Program
{
public:
    Program()
    {
        m_app.require_subcommand(0, 1);
        addCompileOptions(addFileCommand("compile", "Prints the assembly", compileCommand));
        addFileCommand("steps", "Lists the steps as TSV", stepsCommand);
        addShowOptions(addFileCommand("show", "Prints one step", showCommand));
        addHistoryOptions(
            addFileCommand("history", "Prints where a value came from and what became of it", historyCommand));
        addFindOptions(addFileCommand("find", "Lists the steps that make or remove lines with some text", findCommand));
        addCommand("plan", "Lists the plan as TSV, with any edits, or the options of one pass", planCommand)
            .add_option("PASS", m_commandLine.pass, "The pass whose options to list, or a session whose plan to list");
        addStatsOptions(
            addCommand("stats", "Compiles a list of pipelines and prints their statistics as TSV", statsCommand));
        addFileCommand("check", "Runs every step on seeded inputs, and names the first that differs", checkCommand)
            .add_option("--seeds", m_commandLine.seeds, "How many sets of inputs to try")
            ->transform(withoutLeadingZeros)
            ->check(CLI::Range(1, 1000));
        addRunOptions(addCommand("run", "Runs .shader_test files, and prints a verdict for each", runCommand));
        addCompareOptions(addCommand("compare", "Prints what another profile or an edit changes, and why", nullptr));
        addExportOptions(
            addFileCommand("export", "Writes every step as one web page that works offline", exportCommand));
        addSessionOptions(addFileCommand("session", "Writes the files and options as one session file", nullptr));
        CLI::App &profiles = *m_app.add_subcommand("profiles", "Lists the profiles, or one profile's keys");
        profiles.add_option("NAME", m_commandLine.profileName, "A profile, or a whole SPEC");
        addMesaDriverOption(profiles, m_commandLine.shader);
    }

    int run(int argc, char **argv)
    {
        if (const std::optional<int> status = parseArguments(m_app, argc, argv))
            return *status;
        if (m_app.get_subcommands().empty()) {
            std::fputs(m_app.help().c_str(), stderr);
            return ExitUsage;
        }
        if (m_app.got_subcommand("profiles"))
            return profilesCommand(m_commandLine);
        const std::string command = m_app.get_subcommands().front()->get_name();
        if (const std::optional<int> status = takeSession(m_commandLine, command))
            return *status;
        if ((command == "show" || command == "history") && m_commandLine.step.empty())
            return report({{}, {TR_NOOP("Cli", "{0} is required"), "--step"}}, ExitUsage);
        if (command == "history" && m_commandLine.text.empty())
            return report({{}, {TR_NOOP("Cli", "{0} is required"), "--value"}}, ExitUsage);
        if (command == "session")
            return sessionCommand(m_commandLine);
        if (command == "compare")
            return compare();
        if (!m_commandLine.shader.secondProfile.empty())
            return report({{}, TR_NOOP("Cli", "only compare takes --profile twice")}, ExitUsage);
        const Result<Profile> profile = loadProfile(m_commandLine.shader.profile);
        return profile ? m_command(m_commandLine, *profile) : report(profile.error(), ExitUsage);
    }

private:
    int compare() const
    {
        if (namesLog(m_commandLine))
            return compareLogsCommand(m_commandLine);
        const ShaderOptions &shader = m_commandLine.shader;
        const bool hasTwoProfiles = !shader.secondProfile.empty();
        if (hasTwoProfiles + shader.comparesWithOriginal + !m_commandLine.pinnedFiles.empty() != 1)
            return report({{}, TR_NOOP("Cli", "compare needs --profile twice, or else --original or --pinned")},
                          ExitUsage);
        if (m_commandLine.shader.files.empty() && m_commandLine.list.empty())
            return report({{}, TR_NOOP("Cli", "compare needs the files of a pipeline, or --list")}, ExitUsage);
        const Result<Profile> a = loadProfile(m_commandLine.shader.profile);
        const Result<Profile> b = hasTwoProfiles ? loadProfile(shader.secondProfile) : a;
        if (!a || !b)
            return report((a ? b : a).error(), ExitUsage);
        return (m_commandLine.list.empty() ? compareCommand : compareListCommand)(m_commandLine, *a, *b);
    }

    CLI::App &addCommand(const char *name, const char *help, Command command)
    {
        CLI::App &added = *m_app.add_subcommand(name, help);
        added.callback([this, command] { m_command = command; });
        addShaderOptions(added, m_commandLine.shader);
        added.add_flag("--validate", m_commandLine.validate, "Checks the IR after every step that changes it");
        return added;
    }

    CLI::App &addFileCommand(const char *name, const char *help, Command command)
    {
        CLI::App &added = addCommand(name, help, command);
        added.add_option("FILE", m_commandLine.shader.files, "The stages of one program, or a session")->required();
        return added;
    }

    void addFormats(CLI::App &command, const std::map<std::string, ShowFormat> &formats)
    {
        const auto choose = [this, formats](const std::string &name) { m_commandLine.format = formats.at(name); };
        command.add_option_function<std::string>("--as", choose, "The format")->check(CLI::IsMember(formats));
    }

    void addOnly(CLI::App &command)
    {
        const auto choose = [this](const std::string &name) { m_commandLine.onlyStage = findStage(name); };
        command.add_option_function<std::string>("--only", choose, "Prints one stage, and still compiles them all")
            ->type_name("STAGE")
            ->check(CLI::IsMember({"vert", "tesc", "tese", "geom", "frag", "comp"}));
    }

    void addPinned(CLI::App &command)
    {
        command
            .add_option("--pinned", m_commandLine.pinnedFiles, "A file of an earlier version, to compare FILE... with")
            ->type_name("FILE")
            ->allow_extra_args(false)
            ->needs("FILE");
    }

    void addJobs(CLI::App &command)
    {
        m_commandLine.jobs = std::thread::hardware_concurrency();
        command.add_option("--jobs", m_commandLine.jobs, "How many pipelines to compile at once")
            ->transform(withoutLeadingZeros)
            ->check(CLI::Range(1, 1024));
    }

    void addCompileOptions(CLI::App &compile)
    {
        compile.add_option("--out", m_commandLine.outFolder, "Writes STAGE.simdN.asm or STAGE.tgsi here instead")
            ->type_name("DIR");
        compile.add_option("--save-log", m_commandLine.savedLog, "Also writes what Mesa's driver prints, as a log")
            ->type_name("LOG");
    }

    void addCompareOptions(CLI::App &compare)
    {
        CLI::Option *files =
            compare.add_option("FILE", m_commandLine.shader.files, "The stages of one program, or a session");
        compare.add_option("--list", m_commandLine.list, "A file with one pipeline on each line, or a folder")
            ->type_name("LIST")
            ->excludes(files);
        addOriginalFlag(compare, m_commandLine.shader);
        addPinned(compare);
        addOnly(compare);
        compare.get_option("--only")->needs(files);
        addFormats(compare, {{"text", ShowFormat::Text}, {"json", ShowFormat::Json}});
        compare
            .add_option("--step", m_commandLine.step, "Prints only the diff after this step; B:S is a step of side B")
            ->type_name("S")
            ->needs(files)
            ->excludes("--as");
        addJobs(compare);
    }

    void addStep(CLI::App &command)
    {
        command
            .add_option("--step", m_commandLine.step,
                        "A number, PASS, PASS#N, first or last; required unless a session has one")
            ->type_name("S");
    }

    void addHistoryOptions(CLI::App &history)
    {
        addStep(history);
        addOnly(history);
        history
            .add_option("--value", m_commandLine.text,
                        "A value of that step, such as %12, or some text of a line; required unless a session has one")
            ->check(hasText);
    }

    void addFindOptions(CLI::App &find)
    {
        find.add_option("--text", m_commandLine.text, "An opcode, a variable or any text")->check(hasText)->required();
        addOnly(find);
        find.add_flag("--partial", m_commandLine.matchesParts, "Also matches a part of a word");
    }

    void addShowOptions(CLI::App &show)
    {
        addStep(show);
        show.add_option("--base", m_commandLine.baseStep, "The step that a diff is against, in place of the one before")
            ->type_name("S");
        addOnly(show);
        show.add_flag("--dense", m_commandLine.numbersDensely, "Numbers the values from 0, without gaps");
        using enum ShowFormat;
        addFormats(
            show,
            {{"text", Text}, {"diff", Diff}, {"dot", Dot}, {"json", Json}, {"bindings", Bindings}, {"blame", Blame}});
    }

    void addExportOptions(CLI::App &command)
    {
        command.add_option("--html", m_commandLine.page, "The page to write")->type_name("OUT")->required();
        command.add_option("--step", m_commandLine.step, "The step that the page opens at")->type_name("S");
        addOnly(command);
    }

    void addSessionOptions(CLI::App &command)
    {
        command.add_option("--out", m_commandLine.savedSession, "The session to write")
            ->type_name("NAME.passlens")
            ->required();
        command.add_option("--step", m_commandLine.step, "The step that the session opens at")->type_name("S");
        addOnly(command);
        command.get_option("--only")->description("The stage that the session opens at");
        addOriginalFlag(command, m_commandLine.shader);
        addPinned(command);
    }

    void addStatsOptions(CLI::App &stats)
    {
        stats.add_option("--list", m_commandLine.list, "A file with one pipeline on each line, or a folder")
            ->type_name("LIST")
            ->required();
        addJobs(stats);
    }

    void addRunOptions(CLI::App &run)
    {
        using enum exec::RunOn;
        static const std::map<std::string, exec::RunOn> choices = {
            {"first", FirstIr}, {"last", LastIr}, {"every", EveryStep}, {"asm", Assembly}};
        run.add_option("TEST", m_commandLine.shader.files, "Each is run on its own")->required();
        run.add_option_function<std::string>(
               "--on", [this](const std::string &name) { m_commandLine.runOn = choices.at(name); },
               "The first IR, the last IR, every step, or the assembly, which is the default")
            ->check(CLI::IsMember(choices));
    }

    CLI::App m_app{"Compiles shaders pass by pass, and prints any step.", "passlens-cli"};
    CommandLine m_commandLine;
    Command m_command = nullptr;
};

} // namespace
} // namespace passlens

int main(int argc, char **argv)
{
    mi_option_enable(mi_option_large_os_pages); // A large shader would otherwise spend a fifth of its time on pages.
    std::signal(SIGXFSZ, SIG_IGN);              // A limit on the size of files is then an error like a full disk.
    using namespace passlens;
    try {
        const int status = Program().run(argc, argv);
        if (std::fflush(stdout) != 0)
            throw std::system_error(errno, std::generic_category(), "cannot write the output");
        return status;
    } catch (const std::system_error &error) {
        return report({{}, {TR_NOOP("Cli", "{0}"), error.what()}}, ExitRefused);
    } catch (const std::exception &error) {
        return report({{}, {TR_NOOP("Cli", "internal fault: {0}"), error.what()}}, ExitFault);
    }
}
