#include "app/options/shader_options.h"

#include <CLI/CLI.hpp>

namespace passlens {

void addShaderOptions(CLI::App &app, ShaderOptions &options)
{
    app.add_option("--profile", options.profile, "The target: NAME[:gl|:vulkan][,KEY=VALUE...]")
        ->type_name("SPEC")
        ->capture_default_str();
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
}

std::optional<int> parseArguments(CLI::App &app, int argc, char **argv)
{
    app.set_version_flag("--version", "PassLens " PASSLENS_VERSION);
    for (CLI::App *command : app.get_subcommands({}))
        command->set_version_flag("--version", app.version());
    app.failure_message([](const CLI::App *program, const CLI::Error &error) {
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
