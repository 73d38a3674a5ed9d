#pragma once

#include "compiler/mesa/code/parsed_code.h"
#include "compiler/mesa/read/line_store.h"

#include <mutex>

namespace passlens::mesa {

/// The dumps of one shader in one language. Each is matched with the one before, so a key means the same in all.
class DumpSeries
{
public:
    DumpSeries(std::shared_ptr<const LineStore> store, Language language, Id firstId = 1)
        : m_store(std::move(store)), m_language(language), m_nextId(firstId)
    {}

    /// Returns the dump's index. All are added before the first listing is made.
    size_t add(LineRange code);
    /// Any thread may ask. The first call for a late dump has to match all before it.
    Listing listing(size_t dump);

private:
    ParsedCode parse(size_t dump) const;
    void matchNextDump();

    std::shared_ptr<const LineStore> m_store;
    Language m_language;
    std::vector<LineRange> m_dumps;

    std::mutex m_mutex;                        ///< For the rest.
    std::vector<std::vector<Id>> m_idsOfLines; ///< For the dumps that are matched so far.
    std::unique_ptr<ParsedCode> m_lastMatched;
    Id m_nextId;
};

} // namespace passlens::mesa
