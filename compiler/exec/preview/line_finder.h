#pragma once

#include "compiler/exec/stage/monitor.h"

#include <unordered_map>

namespace passlens::exec {

/// Finds the places that executors name in a listing of the code that ran.
class LineFinder
{
public:
    explicit LineFinder(Listing listing);

    /// -1 if there is none.
    int lineOf(const CodePlace &place) const;
    /// Without indentation. Empty for -1.
    std::string textAt(int line) const;
    SourceLocation sourceAt(int line) const
    {
        return line < 0 ? SourceLocation() : m_listing.lines[line].origin.source;
    }

private:
    Listing m_listing;
    std::unordered_map<uint64_t, int> m_lines;
};

/// A scalar, or a vector in parentheses. Empty if the entry has no value.
std::string valueText(const TraceEntry &entry);
bool hasNan(const TraceEntry &entry);

} // namespace passlens::exec
