#include "app/options/shader_options.h"

#include <CLI/CLI.hpp>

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

} // namespace

void addShaderOptions(CLI::App &app, ShaderOptions &options)
{
    const auto setProfiles = [&options](const std::vector<std::string> &specs) {
        if (specs.size() > 2)
            throw CLI::ValidationError("--profile", "at most two profiles can be compared");
        options.profile = specs.front();
        options.secondProfile = specs.size() == 2 ? specs.back() : "";
    };
    app.add_option_function<std::vector<std::string>>(
           "--profile", setProfiles, "The target: NAME[:gl|:vulkan][,KEY=VALUE...]. Give it twice to compare")
        ->type_name("SPEC")
        ->default_str(options.profile)
        ->allow_extra_args(false);
    addMesaDriverOption(app, options);
    const auto setStage = [&options](const std::string &name) {
        options.input.stage = findStage(name);
        if (!options.input.stage)
            throw CLI::ValidationError("--stage", "'" + name + "' is not vert, tesc, tese, geom, frag or comp");
    };
    app.add_option_function<std::string>("--stage", setStage, "The stage, where a file's name does not give it")
        ->type_name("STAGE");
    app.add_option("--entry", options.input.entry, "The entry point")->type_name("NAME");
    app.add_option("-I", options.input.includeFolders, "A folder to search for #include files")
        ->type_name("DIR")
        ->allow_extra_args(false);
    app.add_option("-D", options.input.defines, "Defines a macro")->type_name("NAME[=VALUE]")->allow_extra_args(false);
    const auto specialise = [&options](const std::vector<std::string> &settings) {
        for (const std::string &setting : settings) {
            const size_t equals = setting.find('=');
            uint32_t id = 0;
            if (equals == setting.npos || !CLI::detail::lexical_cast(setting.substr(0, equals), id))
                throw CLI::ValidationError("--spec", "'" + setting + "' is not ID=VALUE");
            options.specialisations[id] = setting.substr(equals + 1);
        }
    };
    app.add_option_function<std::vector<std::string>>("--spec", specialise, "Sets a specialisation constant")
        ->type_name("ID=VALUE")
        ->allow_extra_args(false);
    app.add_option("--patch-vertices", options.patchVertices, "The size of the patches that are drawn")
        ->type_name("N")
        ->check(CLI::Range(1u, maxPatchVertices));

    const auto addEdit = [&](const char *name, std::vector<std::string> PipelineEdits::*list, const char *help) {
        const auto set = [&options, list](const std::vector<std::string> &entries) {
            options.edits.*list = entries;
            if (const std::optional<Diagnostic> error = checkEdits(options.edits))
                throw MalformedEdit(*error, entries[error->location.line - 1]);
        };
        return app.add_option_function<std::vector<std::string>>(name, set, help)->allow_extra_args(false);
    };
    addEdit("--rule", &PipelineEdits::rules, "Adds a rule to opt_algebraic, before the built-in ones")
        ->type_name("'PATTERN => REPLACEMENT'");
    addEdit("--skip", &PipelineEdits::skipped, "Leaves out every planned run of a pass")->type_name("PASS");
    addEdit("--insert", &PipelineEdits::inserted, "Runs a pass after a step: a number, PASS, PASS#N, first or last")
        ->type_name("PASS@STEP");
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
        app.parse(argc, argv);
    } catch (const CLI::ParseError &error) {
        return app.exit(error) == 0 ? ExitDone : ExitUsage;
    }
    return std::nullopt;
}

} // namespace passlens
