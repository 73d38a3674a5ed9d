#include "compiler/page/authors_folders.h"

#include "compiler/profile/profile_spec.h"

namespace passlens::page {

AuthorsFolders::AuthorsFolders(const Request &request)
{
    for (const SourceFile &file : request.files)
        addAbove(file.path);
    for (const std::string &folder : request.input.includeFolders)
        addAbove(folder + '/');
    for (const IrEdit &edit : request.edits.irEdits)
        addAbove(edit.text.path);
    addAbove(splitSpec(request.profile.spec).name);
    addAbove(request.mesaDriver + '/');
}

void AuthorsFolders::addAbove(std::string_view path)
{
    if (!path.starts_with('/'))
        return;
    for (size_t slash = path.find('/', 1); slash != path.npos; slash = path.find('/', slash + 1))
        m_folders.emplace(path.substr(0, slash + 1));
}

std::string AuthorsFolders::removeFrom(std::string text) const
{
    for (const std::string &folder : m_folders) {
        for (size_t at = text.find(folder); at != text.npos; at = text.find(folder, at))
            text.erase(at, folder.size());
    }
    return text;
}

} // namespace passlens::page
