#include "app/options/shader_options.h"

#include "app/options/decimal.h"
#include "compiler/input/common/source_text.h"
#include "compiler/input/ir/ir_sections.h"
#include "compiler/mesa/log_source.h"
#include "compiler/support/parse_number.h"

#include <CLI/CLI.hpp>

#include <iostream>
#include <span>

namespace passlens {
namespace {

/// A diagnostic, followed by the entry with a mark under the column.
class MalformedEdit : public CLI::ValidationError
{
public:
    MalformedEdit(const Diagnostic &error, std::string entry)
        : CLI::ValidationError(toString(error) + '\n' + marked(std::move(entry), error.location.column))
    {}

private:
    static std::string marked(std::string entry, size_t column)
    {
        std::ranges::replace_if(
            entry, [](unsigned char c) { return c < ' '; }, ' ');
        return "    " + entry + "\n    " + std::string(column - 1, ' ') + "^\n";
    }
};

Stage stageCalled(const char *option, const std::string &name)
{
    if (const std::optional<Stage> stage = findStage(name))
        return *stage;
    throw CLI::ValidationError(option, "'" + name + "' is not vert, tesc, tese, geom, frag or comp");
}

/// FILE@STEP. The text says which stage it is for.
IrEdit readIrEdit(const std::string &argument)
{
    const size_t at = argument.rfind('@');
    if (at == argument.npos)
        throw CLI::ValidationError("--edit-ir", "'" + argument + "' is not FILE@STEP");
    Result<SourceFile> file = readSourceFile(argument.substr(0, at));
    if (!file)
        throw CLI::ValidationError("--edit-ir", file.error().path + ": " + file.error().message.english());
    const std::optional<Stage> stage = findIrSections(cleanText(file->bytes)).front().stage;
    if (!stage)
        throw CLI::ValidationError("--edit-ir", file->path + " names no stage, as in 'shader: frag'");
    return {*stage, argument.substr(at + 1), std::move(*file)};
}

void addEditOptions(CLI::App &app, PipelineEdits &edits)
{
    const auto add = [&](const char *name, const char *form, const char *help, const auto &take) {
        const auto set = [&edits, take](const std::vector<std::string> &entries) {
            take(entries);
            if (const std::optional<Diagnostic> error = checkEdits(edits))
                throw MalformedEdit(*error, entries[error->location.line - 1]);
        };
        app.add_option_function<std::vector<std::string>>(name, set, help)->type_name(form)->allow_extra_args(false);
    };
    const auto into = [](std::vector<std::string> &list) {
        return [&list](const std::vector<std::string> &entries) { list = entries; };
    };
    add("--rule", "'PATTERN => REPLACEMENT'", "Adds a rule to opt_algebraic, before the built-in ones",
        into(edits.rules));
    add("--skip", "PASS[:N]", "Leaves out every entry of a pass in the plan, or only its Nth", into(edits.skipped));
    add("--insert", "PASS@STEP",
        "Runs a pass after a step (a number, PASS, PASS#N, PASS:N#ROUND, first or last), or adds it to the plan at "
        "PASS:N or GROUP:start",
        into(edits.inserted));
    add("--move", "PASS[:N]@PLACE", "Moves an entry of the plan behind PASS[:N], or to GROUP:start", into(edits.moved));
    add("--option", "PASS.OPTION=VALUE", "Sets an option of a pass; 'passlens-cli plan PASS' lists them",
        into(edits.options));
    add("--edit-ir", "FILE@STEP", "Puts IR text in the place of the IR after a step, and continues from it",
        [&edits](const std::vector<std::string> &entries) {
            std::ranges::transform(entries, std::back_inserter(edits.irEdits), readIrEdit);
        });
}

/// The log itself warns of edits, which the window can also make later.
void warnOfOptionsThatALogIgnores(const CLI::App &command)
{
    const CLI::Option *files = command.get_option_no_throw("FILE");
    if (!files || std::ranges::none_of(files->results(), mesa::isLog))
        return;
    for (const char *name : {"--profile", "--mesa-driver", "--stage-of", "-I", "-D", "--spec", "--patch-vertices",
                             "--original", "--pinned", "--validate"}) {
        if (const CLI::Option *option = command.get_option_no_throw(name); option && option->count() > 0)
            std::cerr << "warning: " << name << " has no effect on a log\n";
    }
}

/// CLI11 gives `--entry=` the next argument for its value, which would take a file out of the pipeline.
void refuseEmptyValues(const CLI::App &app, std::span<char *const> arguments)
{
    std::vector<const CLI::App *> commands = app.get_subcommands({});
    commands.push_back(&app);
    for (const std::string_view argument : arguments) {
        if (!argument.starts_with("--") || !argument.ends_with('='))
            continue;
        const std::string name(argument.substr(0, argument.size() - 1));
        if (std::ranges::any_of(commands,
                                [&](const CLI::App *each) { return each->get_option_no_throw(name) != nullptr; }))
            throw CLI::ValidationError(name, "there is no value after '='");
    }
}

} // namespace

void addShaderOptions(CLI::App &app, ShaderOptions &options)
{
    const auto setProfiles = [&options](const std::vector<std::string> &specs) {
        if (specs.size() > 2)
            throw CLI::ValidationError("--profile", "at most two profiles can be compared");
        options.profile = specs.front();
        options.namesProfile = true;
        options.secondProfile = specs.size() == 2 ? specs.back() : "";
    };
    app.add_option_function<std::vector<std::string>>(
           "--profile", setProfiles, "The target: NAME[:gl|:vulkan][,KEY=VALUE...]. Give it twice to compare")
        ->type_name("SPEC")
        ->default_str(options.profile)
        ->allow_extra_args(false);
    addMesaDriverOption(app, options);
    const auto setStage = [&options](const std::string &name) { options.input.stage = stageCalled("--stage", name); };
    app.add_option_function<std::string>("--stage", setStage, "The stage, where a file's name does not give it")
        ->type_name("STAGE");
    const auto setStages = [&options](const std::vector<std::string> &settings) {
        for (const std::string &setting : settings) {
            const size_t equals = setting.rfind('=');
            if (equals == setting.npos)
                throw CLI::ValidationError("--stage-of", "'" + setting + "' is not FILE=STAGE");
            options.input.stageOfFile[setting.substr(0, equals)] =
                stageCalled("--stage-of", setting.substr(equals + 1));
        }
    };
    app.add_option_function<std::vector<std::string>>("--stage-of", setStages,
                                                      "The stage of one such file among several")
        ->type_name("FILE=STAGE")
        ->allow_extra_args(false);
    app.add_option("--entry", options.input.entry, "The entry point")->type_name("NAME");
    app.add_option("-I", options.input.includeFolders, "A folder to search for #include files")
        ->type_name("DIR")
        ->allow_extra_args(false);
    app.add_option("-D", options.input.defines, "Defines a macro")->type_name("NAME[=VALUE]")->allow_extra_args(false);
    const auto specialise = [&options](const std::vector<std::string> &settings) {
        for (const std::string &setting : settings) {
            const size_t equals = setting.find('=');
            const std::optional<uint32_t> id = parseNumber<uint32_t>(setting.substr(0, equals));
            if (equals == setting.npos || !id)
                throw CLI::ValidationError("--spec", "'" + setting + "' is not ID=VALUE");
            options.specialisations[*id] = setting.substr(equals + 1);
        }
    };
    app.add_option_function<std::vector<std::string>>("--spec", specialise, "Sets a specialisation constant")
        ->type_name("ID=VALUE")
        ->allow_extra_args(false);
    app.add_option("--patch-vertices", options.patchVertices, "The size of the patches that are drawn")
        ->type_name("N")
        ->transform(withoutLeadingZeros)
        ->check(CLI::Range(1u, maxPatchVertices));
    addEditOptions(app, options.edits);
}

void addOriginalFlag(CLI::App &app, ShaderOptions &options)
{
    app.add_flag("--original", options.comparesWithOriginal, "Compares the edited pipeline with the unedited one");
}

void addMesaDriverOption(CLI::App &app, ShaderOptions &options)
{
    app.add_option("--mesa-driver", options.mesaDriver,
                   "Your own Mesa for the profiles mesa-*: a build's folder, its library or its ICD manifest")
        ->type_name("PATH");
}

std::optional<int> parseArguments(CLI::App &app, int argc, char **argv)
{
    app.set_version_flag("--version", "PassLens " PASSLENS_VERSION);
    for (CLI::App *command : app.get_subcommands({}))
        command->set_version_flag("--version", app.version());
    app.failure_message([](const CLI::App *program, const CLI::Error &error) {
        if (dynamic_cast<const MalformedEdit *>(&error))
            return std::string(error.what());
        return program->get_name() + ": error: " + CLI::FailureMessage::simple(program, error);
    });
    try {
        refuseEmptyValues(app, {argv, size_t(argc)});
        app.parse(argc, argv);
    } catch (const CLI::ParseError &error) {
        return app.exit(error) == 0 ? ExitDone : ExitUsage;
    }
    warnOfOptionsThatALogIgnores(app.get_subcommands().empty() ? app : *app.get_subcommands().front());
    return std::nullopt;
}

} // namespace passlens
