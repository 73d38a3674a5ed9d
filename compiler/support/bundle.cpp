#include "compiler/support/bundle.h"

#include <filesystem>
#include <mutex>

namespace passlens {
namespace {

std::mutex mutex;
std::map<std::string, std::shared_ptr<const Bundle>> bundles; ///< By absolute root.

std::string absolutePath(const std::string &path)
{
    std::error_code ignored;
    return std::filesystem::absolute(path, ignored).lexically_normal();
}

} // namespace

bool Bundle::holds(const std::string &path) const
{
    return files.contains(normalPath(path));
}

void mountBundle(Bundle bundle)
{
    const auto mounted = std::make_shared<const Bundle>(std::move(bundle));
    const std::lock_guard lock(mutex);
    bundles[absolutePath(mounted->root)] = mounted;
}

std::shared_ptr<const Bundle> findBundle(const std::string &path)
{
    const std::string absolute = absolutePath(path);
    const std::lock_guard lock(mutex);
    for (const auto &[root, bundle] : bundles) {
        if (absolute.starts_with(root + '/'))
            return bundle;
    }
    return nullptr;
}

Result<SourceFile> readBundledOrSourceFile(const std::string &path)
{
    const std::shared_ptr<const Bundle> bundle = findBundle(path);
    if (!bundle)
        return readSourceFile(path);
    if (bundle->holds(path))
        return SourceFile{path, bundle->files.at(normalPath(path))};
    Diagnostic error({}, TR_NOOP("Input", "the session has no such file"));
    error.path = path;
    return error;
}

std::string normalPath(const std::string &path)
{
    return std::filesystem::path(path).lexically_normal();
}

bool staysInFolder(const std::string &name)
{
    const std::string normal = normalPath(name) + '/';
    return !normal.starts_with('/') && !normal.starts_with("../");
}

} // namespace passlens
