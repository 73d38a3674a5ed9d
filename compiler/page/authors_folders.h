#pragma once

#include "compiler/pipeline/compile.h"

#include <set>

namespace passlens::page {

/// The folders that a request's files lie in, and all those above them. A page is for other people, and names none.
class AuthorsFolders
{
public:
    explicit AuthorsFolders(const Request &request);

    std::string removeFrom(std::string text) const;

private:
    void addAbove(std::string_view path);

    std::set<std::string, std::greater<>> m_folders; ///< Each ends in a slash, and comes before those that hold it.
};

} // namespace passlens::page
