#pragma once

#include "compiler/compare/json.h"
#include "compiler/page/layouts.h"
#include "compiler/page/page.h"

#include <unordered_map>

namespace passlens::page {

/// Every distinct line of every listing, once.
class LinePool
{
public:
    /// The line's number in text(), from 0.
    int add(const Listing &listing, int line);
    /// A line of JSON for each.
    const std::string &text() const { return m_text; }

private:
    std::unordered_map<std::string, int> m_indexOfRecord;
    std::string m_text;
};

/// A stage's steps, each as its diff from the one that it started from, and its assemblies.
Json stepData(const StageResult &stage, LinePool &lines, Layouts &layouts, const Translator &translate,
              const std::stop_token &stop);

} // namespace passlens::page
