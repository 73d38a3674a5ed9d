#include "compiler/exec/tgsi/parser.h"

#include "compiler/support/lines.h"

#include <algorithm>
#include <utility>

namespace passlens::exec::gallium {
namespace {

constexpr std::string_view fileNames[fileCount] = {"IN",    "OUT",  "SV",    "TEMP",   "ADDR",   "IMM",
                                                   "CONST", "SAMP", "SVIEW", "BUFFER", "MEMORY", "IMAGE"};

constexpr Target targets[] = {
    {"BUFFER", Dim::Buffer},
    {"1D", Dim::D1},
    {"2D", Dim::D2},
    {"3D", Dim::D3},
    {"CUBE", Dim::Cube},
    {"RECT", Dim::Rect},
    {"2D_MSAA", Dim::Multisample},
    {"1D_ARRAY", Dim::D1, true},
    {"2D_ARRAY", Dim::D2, true},
    {"CUBEARRAY", Dim::Cube, true},
    {"2D_ARRAY_MSAA", Dim::Multisample, true},
    {"SHADOW1D", Dim::D1, false, true},
    {"SHADOW2D", Dim::D2, false, true},
    {"SHADOWCUBE", Dim::Cube, false, true},
    {"SHADOWRECT", Dim::Rect, false, true},
    {"SHADOW1D_ARRAY", Dim::D1, true, true},
    {"SHADOW2D_ARRAY", Dim::D2, true, true},
    {"SHADOWCUBEARRAY", Dim::Cube, true, true},
};

} // namespace

std::string_view nameOf(File file)
{
    return fileNames[size_t(file)];
}

Result<Source> Parser::parse(std::string_view text)
{
    for (;; ++m_line) {
        const std::string_view lineText = takeLine(text);
        m_in = Scanner(lineText);
        if (!m_in.atEnd())
            line();
        if (text.empty() && !m_hasEnded)
            m_in.failAt(lineText.size(), TR_NOOP("TgsiText", "the code has no END"));
        if (failed()) {
            Diagnostic error = *m_in.error();
            error.location.line = uint32_t(m_line + 1);
            return error;
        }
        if (text.empty())
            return std::move(m_source);
    }
}

void Parser::line()
{
    const size_t start = m_in.position();
    const std::string_view first = m_in.word();
    const bool declares = first == "PROPERTY" || first == "DCL" || first == "IMM";
    if (m_hasEnded)
        return m_in.fail(TR_NOOP("TgsiText", "nothing may follow END"));
    if (declares && !m_source.statements.empty())
        return m_in.fail(TR_NOOP("TgsiText", "declarations must come before the instructions"));
    if (!declares || !m_hasStage)
        m_in.rewind(start);

    if (!std::exchange(m_hasStage, true))
        stage();
    else if (first == "PROPERTY")
        property();
    else if (first == "DCL")
        declaration();
    else if (first == "IMM")
        immediate();
    else
        statement();
    if (!m_in.atEnd())
        m_in.failAt(m_in.position(), TR_NOOP("TgsiText", "expected the end of the line"));
}

File Parser::file()
{
    return File(m_in.choice(fileNames, TR_NOOP("TgsiText", "expected a register, and not '{0}'")));
}

const Target *Parser::target(std::string_view name)
{
    const Target *found = std::ranges::find(targets, name, &Target::name);
    if (found != std::end(targets))
        return found;
    m_in.fail({TR_NOOP("TgsiText", "unknown texture target '{0}'"), name});
    return targets;
}

uint32_t Parser::numberWithin(uint32_t least, uint32_t most)
{
    const uint32_t number = m_in.number();
    if (number >= least && number <= most)
        return number;
    m_in.fail({TR_NOOP("TgsiText", "expected a number from {0} to {1}"), least, most});
    return least;
}

Result<Source> parse(std::string_view text)
{
    return Parser().parse(text);
}

} // namespace passlens::exec::gallium
