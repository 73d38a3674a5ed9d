#include "app/session_file/session_file.h"
#include "tests/fuzz/targets/common.h"

namespace passlens::fuzz {

/// A session file, with its pictures. Whatever opens can be saved, and saving again changes nothing.
std::string fuzzSession(std::string_view input)
{
    const Result<SessionFile> session = parseSession({"fuzz.passlens", std::string(input)});
    if (!session)
        return outcomeOf(session.error());
    const Result<std::string> saved = sessionText(*session);
    require(bool(saved), "a session that opens can be saved", saved ? "" : outcomeOf(saved.error()));
    const Result<std::string> again = sessionText(*parseSession({"fuzz.passlens", *saved}));
    require(again && *again == *saved, "a saved session reads back as it was", again ? *saved + *again : "");
    return fmt::format("{} files", session->sources.files.size());
}

} // namespace passlens::fuzz
