#include "app/session_file/session_file.h"

#include "compiler/pipeline/typed_edits.h"
#include "compiler/profile/profile_spec.h"
#include "compiler/support/bundle.h"
#include "compiler/support/read_file.h"

#include <algorithm>

namespace passlens {
namespace {

/// Gives packed sources their paths.
SessionSources mountSources(const SessionSources &packed, const std::string &root)
{
    Bundle bundle{root};
    SessionSources mounted;
    for (const SourceFile &file : packed.files) {
        const std::string path = root + '/' + file.path;
        bundle.files[path] = file.bytes;
        bundle.stageFiles.insert(path);
        mounted.files.push_back({path, file.bytes});
    }
    for (const auto &[name, stage] : packed.stageOfFile)
        mounted.stageOfFile[root + '/' + name] = stage;
    for (const auto &[name, bytes] : packed.includes)
        bundle.files[root + '/' + name] = bytes;
    for (const std::string &folder : packed.includeFolders)
        bundle.includeFolders.push_back(root + '/' + folder);
    mountBundle(std::move(bundle));
    return mounted;
}

/// Gives the SPECs their paths, and tries them.
std::optional<Diagnostic> mountProfiles(SessionFile &session)
{
    const std::string root = session.path + "#profiles";
    // The window may still list a profile that an earlier version of the file had.
    const std::shared_ptr<const Bundle> earlier = findBundle(root + '/');
    const Bundle before = earlier && earlier->root == root ? *earlier : Bundle{root};
    Bundle bundle = before;
    for (const auto &[name, text] : session.profiles)
        bundle.files[root + '/' + name] = text;
    mountBundle(std::move(bundle));

    for (const auto &[spec, place] : {std::pair{&session.options.profile, session.places.profile},
                                      {&session.options.secondProfile, session.places.secondProfile}}) {
        if (spec->empty())
            continue;
        if (session.profiles.contains(std::string(splitSpec(*spec).name)))
            spec->insert(0, root + '/');
        if (const Result<Profile> profile = loadProfile(*spec); !profile) {
            Diagnostic error = profile.error();
            if (error.path.empty()) {
                error.path = session.path;
                error.location = place;
            }
            mountBundle(before); // That version may be the one that stays open.
            return error;
        }
    }
    session.profiles.clear();
    return std::nullopt;
}

std::string_view macroName(std::string_view definition)
{
    return definition.substr(0, definition.find_first_of("=("));
}

void overrideInput(SessionFile &session, const InputOptions &given)
{
    InputOptions &input = session.options.input;
    if (given.stage) {
        input.stage = session.view.stage = given.stage;
        session.places.stage = {};
        // Among several files it only picks the stage to show.
        if (session.sources.files.size() == 1)
            session.sources.stageOfFile.clear();
    }
    if (!given.entry.empty())
        input.entry = given.entry;
    for (const std::string &macro : given.defines) {
        std::erase_if(input.defines, [&](const std::string &own) { return macroName(own) == macroName(macro); });
        input.defines.push_back(macro);
    }
    session.sources.includeFolders = given.includeFolders;
    for (const auto &[name, stage] : given.stageOfFile)
        session.sources
            .stageOfFile[normalPath(name.starts_with(session.path + '/') ? name : session.path + '/' + name)] = stage;
}

void addEdits(PipelineEdits &edits, const PipelineEdits &given)
{
    for (const TypedEdits &list : typedEdits)
        std::ranges::copy(given.*list.entries, std::back_inserter(edits.*list.entries));
    for (const IrEdit &edit : given.irEdits) {
        std::erase_if(edits.irEdits,
                      [&](const IrEdit &own) { return own.stage == edit.stage && own.step == edit.step; });
        edits.irEdits.push_back(edit);
    }
}

} // namespace

Diagnostic SessionFile::warningAt(SourceLocation place, Message message) const
{
    Diagnostic warning(place, std::move(message), Severity::Warning);
    warning.path = path;
    return warning;
}

bool isSessionPath(std::string_view path)
{
    const std::string_view end = path.substr(path.size() - std::min(path.size(), sessionSuffix.size()));
    return std::ranges::equal(end, sessionSuffix, {}, [](unsigned char c) { return std::tolower(c); });
}

Result<SourceFile> readSessionBytes(const std::string &path)
{
    return readFileUpTo(path, maxSessionBytes);
}

Result<SessionFile> openSessionFile(const std::string &path)
{
    Result<SourceFile> file = readSessionBytes(path);
    if (!file)
        return file.error();
    Result<SessionFile> session = parseSession(*file);
    if (!session)
        return session;
    session->path = normalPath(path);
    session->bytes = std::move(file->bytes);
    if (const std::optional<Diagnostic> error = mountProfiles(*session))
        return *error;
    session->sources = mountSources(session->sources, session->path);
    session->pinned = mountSources(session->pinned, session->path + "#pinned");
    for (IrEdit &edit : session->options.edits.irEdits)
        edit.text.path.insert(0, session->path + "#edits/");
    mountBundle({session->path + "#edits"});
    return session;
}

void overrideOptions(SessionFile &session, const ShaderOptions &given)
{
    ShaderOptions &options = session.options;
    if (!given.secondProfile.empty() || given.comparesWithOriginal) {
        options.secondProfile = given.secondProfile;
        options.comparesWithOriginal = given.comparesWithOriginal;
        session.comparesApis = false;
        session.pinned = {};
    }
    if (given.namesProfile)
        options.profile = given.profile;
    overrideInput(session, given.input);
    for (const auto &[id, value] : given.specialisations)
        options.specialisations[id] = value;
    if (given.patchVertices)
        options.patchVertices = given.patchVertices;
    addEdits(options.edits, given.edits);
    options.mesaDriver = given.mesaDriver;
}

} // namespace passlens
