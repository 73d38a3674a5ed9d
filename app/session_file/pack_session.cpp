#include "app/session_file/session_file.h"
#include "app/session_file/toml_text.h"
#include "compiler/input/common/includes.h"
#include "compiler/input/input.h"
#include "compiler/profile/profile_file.h"
#include "compiler/profile/profile_source.h"
#include "compiler/profile/profile_spec.h"
#include "compiler/support/bundle.h"

#include <fmt/core.h>

#include <algorithm>

namespace passlens {
namespace {

namespace fs = std::filesystem;

/// Absolute and normal, with a slash at its end.
std::string folderKey(const fs::path &folder)
{
    return (fs::absolute(folder.empty() ? "." : folder) / "").lexically_normal();
}

/// The highest folder that a name passes through.
std::string topOf(fs::path folder, const std::string &name)
{
    for (const fs::path &part : fs::path(name).lexically_normal()) {
        if (part == "..")
            folder /= part;
    }
    return folderKey(folder);
}

/// Gathers the files that a pipeline can include. Their names keep as much of their folders as its #includes need.
class SourcePacker
{
public:
    explicit SourcePacker(const SessionSources &sources) : m_sources(sources)
    {
        m_options.includeFolders = sources.includeFolders;
        m_options.includedFiles = sources.includes;
    }

    Result<SessionSources> pack()
    {
        for (const SourceFile &file : m_sources.files) {
            if (file.isExcerpt)
                return Diagnostic({},
                                  TR_NOOP("Session", "a session cannot hold a log of Mesa's; share the log itself"));
            m_seen.insert(fs::absolute(file.path).lexically_normal());
            m_files.push_back(file);
        }
        for (const SourceFile &file : m_sources.files)
            addHomeOf(file.path);
        for (size_t i = 0; i < m_files.size(); ++i) {
            if (const std::optional<Diagnostic> error = addIncludesOf(SourceFile(m_files[i])))
                return *error;
        }
        nameRoots();

        SessionSources packed;
        for (SourceFile &file : m_files) {
            const std::string name = nameOf(fs::absolute(file.path).lexically_normal());
            if (packed.files.size() == m_sources.files.size()) {
                packed.includes[name] = std::move(file.bytes);
                continue;
            }
            if (const auto stage = m_sources.stageOfFile.find(file.path); stage != m_sources.stageOfFile.end())
                packed.stageOfFile[name] = stage->second;
            packed.files.push_back({name, std::move(file.bytes)});
        }
        for (const std::string &folder : m_sources.includeFolders) {
            if (m_usedFolders.contains(folder))
                m_folders.push_back(folder);
        }
        for (const std::string &folder : m_folders) {
            const std::string name = nameOf(folderKey(folder));
            packed.includeFolders.push_back(name.empty() ? "." : name.substr(0, name.size() - 1));
        }
        return packed;
    }

private:
    struct Root
    {
        std::string folder;
        bool isBundle = false;
        std::string prefix{};

        /// A bundle is not a part of the folder that its session file lies in.
        bool holds(const std::string &path) const
        {
            return path.starts_with(folder) && (isBundle || !findBundle(path));
        }
    };

    void addRoot(const Root &root)
    {
        if (std::ranges::any_of(m_roots, [&](const Root &other) { return other.holds(root.folder); }))
            return;
        const auto isWithin = [&](const Root &other) { return root.holds(other.folder); };
        const auto first = std::ranges::find_if(m_roots, isWithin) - m_roots.begin();
        std::erase_if(m_roots, isWithin);
        m_roots.insert(m_roots.begin() + first, root);
    }

    /// What a session holds stays in it, even while nothing includes it.
    void addHomeOf(const std::string &path)
    {
        const std::shared_ptr<const Bundle> bundle = findBundle(path);
        if (!bundle)
            return addRoot({folderKey(fs::path(path).parent_path())});
        if (std::ranges::count(m_roots, folderKey(bundle->root), &Root::folder) != 0)
            return;
        m_roots.push_back({folderKey(bundle->root), true});
        std::ranges::copy(bundle->includeFolders, std::back_inserter(m_folders));
        for (const auto &held : bundle->files) {
            if (!bundle->stageFiles.contains(held.first))
                add(held.first);
        }
    }

    std::optional<Diagnostic> add(const std::string &path)
    {
        if (!m_seen.insert(fs::absolute(path).lexically_normal()).second)
            return std::nullopt;
        Result<SourceFile> file = readInclude(path, m_options);
        if (!file)
            return file.error();
        m_files.push_back(std::move(*file));
        return std::nullopt;
    }

    /// Those in branches that are not taken come too, since whoever opens the session may change a macro.
    std::optional<Diagnostic> addIncludesOf(const SourceFile &file)
    {
        if (inputKind(file) == InputKind::SpirvBinary)
            return std::nullopt;
        for (const IncludeDirective &directive : listIncludeDirectives(file)) {
            std::optional<FoundInclude> found =
                directive.isQuoted ? findBeside(file.path, directive.name, m_options) : std::nullopt;
            if (!found && (found = findInFolders(file.path, directive.name, m_options)))
                m_usedFolders.insert(found->folder);
            if (!found)
                continue;
            if (directive.name.starts_with('/')) {
                Diagnostic error({directive.line},
                                 TR_NOOP("Session", "a session cannot hold a file that is included by "
                                                    "its absolute path; use an include folder"));
                error.path = file.path;
                return error;
            }
            if (!findBundle(found->path))
                addRoot({topOf(found->folder, directive.name)});
            if (std::optional<Diagnostic> error = add(found->path))
                return error;
        }
        return std::nullopt;
    }

    /// The first is the session itself. The real names of the others could tell who the author is.
    void nameRoots()
    {
        int number = 1;
        for (Root &root : std::span(m_roots).subspan(1)) {
            const auto isTaken = [&](const std::string &path) {
                return path.starts_with(m_roots.front().folder + root.prefix);
            };
            do
                root.prefix = fmt::format("folder{}/", ++number);
            while (std::ranges::any_of(m_seen, isTaken));
        }
    }

    std::string nameOf(const std::string &absolutePath) const
    {
        const Root &root = *std::ranges::find_if(m_roots, [&](const Root &one) { return one.holds(absolutePath); });
        return root.prefix + absolutePath.substr(root.folder.size());
    }

    const SessionSources &m_sources;
    InputOptions m_options;
    std::vector<SourceFile> m_files; ///< The pipeline's own come first.
    std::set<std::string> m_seen;
    std::vector<Root> m_roots; ///< None holds another.
    std::vector<std::string> m_folders;
    std::set<std::string> m_usedFolders;
};

/// A profile's file and those that it extends, as one file that extends a built-in profile.
Result<std::string> flatProfileText(const std::string &name)
{
    if (findBundle(name)) {
        const Result<SourceFile> file = readBundledOrSourceFile(name);
        return file ? Result<std::string>(file->bytes) : file.error();
    }
    Result<ProfileWithSources> read = readProfileWithSources(name);
    if (!read)
        return read.error();
    Profile &profile = read->profile;
    const auto builtIn = std::ranges::find(read->sources, fs::path(), &ProfileSource::file);
    profile.name = builtIn != read->sources.end()
                       ? builtIn->name
                       : std::ranges::find(builtInProfiles(), profile.backend, &Profile::backend)->name;
    Result<std::string> text = profileFileText(profile, name);
    if (text) {
        constexpr std::string_view key = "\ndescription = ";
        const size_t start = text->find(key) + key.size();
        text->replace(start, text->find('\n', start) - start, tomlString(profile.description));
    }
    return text;
}

std::optional<Diagnostic> packProfile(std::string &spec, std::map<std::string, std::string> &profiles)
{
    const std::string path(splitSpec(spec).name);
    if (spec.empty() || isBuiltInProfile(path))
        return std::nullopt;
    const Result<std::string> text = flatProfileText(path);
    if (!text)
        return text.error();
    const std::string stem = fs::path(path).stem();
    std::string name = stem + ".toml";
    if (profiles.contains(name) && profiles[name] != *text)
        name = stem + "-2.toml";
    profiles[name] = *text;
    spec.replace(0, path.size(), name);
    return std::nullopt;
}

} // namespace

Result<SessionFile> packSession(SessionFile session)
{
    for (SessionSources *sources : {&session.sources, &session.pinned}) {
        Result<SessionSources> packed = sources->files.empty() ? SessionSources() : SourcePacker(*sources).pack();
        if (!packed)
            return packed.error();
        *sources = std::move(*packed);
    }
    for (std::string *spec : {&session.options.profile, &session.options.secondProfile}) {
        if (const std::optional<Diagnostic> error = packProfile(*spec, session.profiles))
            return *error;
    }
    for (IrEdit &edit : session.options.edits.irEdits)
        edit.text.path = fs::path(edit.text.path).filename();
    return session;
}

} // namespace passlens
