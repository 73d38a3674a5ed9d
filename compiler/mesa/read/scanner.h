#pragma once

#include "compiler/mesa/read/line_store.h"
#include "compiler/support/diagnostic.h"

#include <map>
#include <memory>
#include <optional>

namespace passlens::mesa {

/// A part of a log that becomes one step.
struct Section
{
    enum class Kind : uint8_t {
        QuietPass, ///< A name that no dump follows.
        Nir,
        GlslIr,
        Assembly,
    };

    Kind kind = Kind::QuietPass;
    bool isPass = false; ///< The name is a pass's, and not made from a heading.
    bool isCut = false;
    uint32_t name = 0; ///< Index into ScannedLog::names.
    uint32_t line = 0; ///< Where it begins in the log, from 1.
    uint32_t dump = 0; ///< As in LogPlace.
    int instructions = 0;
    LineRange code{};
    size_t textHash = 0;
};

struct ScannedLog
{
    std::shared_ptr<LineStore> store = std::make_shared<LineStore>();
    std::vector<std::string> names;
    std::deque<Section> sections;
    std::vector<Diagnostic> warnings;
    uint32_t lineCount = 0;
    std::vector<std::string> lastWords{}; ///< As in Log.
};

/// Cuts a log into sections as it streams by, and drops what other programs have printed.
class Scanner
{
public:
    void feed(std::string_view text);
    size_t sectionCount() const { return m_log.sections.size(); }
    ScannedLog finish();

private:
    enum class State : uint8_t { Outside, NirHead, NirBody, NirBetweenFunctions, GlslIr, Assembly };

    void scanLine(std::string_view line);
    /// False if the open section does not go on with this line, though it may with a later one.
    bool continueSection(std::string_view line);
    bool continueNir(std::string_view line);
    bool continueAssembly(std::string_view line);
    bool continueGlslIr(std::string_view line);
    void scanOutside(std::string_view line);

    void open(Section::Kind kind, State state, std::string_view name);
    void openNir();
    void keep(std::string_view line);
    void noteOtherLine(std::string_view line);
    void close();
    uint32_t indexOfName(std::string_view name);
    void dropStrayNames();
    void warn(uint32_t line, Message message);

    ScannedLog m_log;
    std::map<std::string, uint32_t, std::less<>> m_nameIndices;
    std::string m_unfinishedLine;
    State m_state = State::Outside;
    std::optional<std::string> m_heading; ///< For the next dump.
    uint32_t m_headingLine = 0;
    uint32_t m_dumps = 0;
    int m_depth = 0;             ///< Of GLSL IR's parentheses.
    bool m_isAtBlockEnd = false; ///< The assembly could end here.
};

} // namespace passlens::mesa
