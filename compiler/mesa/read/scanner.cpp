#include "compiler/mesa/read/scanner.h"

#include "compiler/listing/common_order.h"
#include "compiler/mesa/read/cuts.h"
#include "compiler/mesa/read/line_kinds.h"
#include "compiler/support/source_file.h"

#include <algorithm>
#include <utility>

namespace passlens::mesa {
namespace {

constexpr size_t mostWarnings = 50;
constexpr size_t mostLastWords = 8;
constexpr size_t longestQuotation = 300;

bool isFailedAssertion(std::string_view line)
{
    return line.ends_with("' failed.") && line.find(": Assertion `") != line.npos;
}

} // namespace

void Scanner::feed(std::string_view text)
{
    const auto hold = [&](std::string_view part) {
        m_unfinishedLine += part.substr(0, LineStore::maxLineBytes - m_unfinishedLine.size());
    };
    for (size_t end = text.find('\n'); end != text.npos; end = text.find('\n')) {
        if (m_unfinishedLine.empty()) {
            scanLine(text.substr(0, std::min(end, LineStore::maxLineBytes)));
        } else {
            hold(text.substr(0, end));
            scanLine(std::exchange(m_unfinishedLine, {}));
        }
        text.remove_prefix(end + 1);
    }
    hold(text);
}

ScannedLog Scanner::finish()
{
    const std::string &last = m_unfinishedLine;
    // Half of a dump's first line would name a stage that does not exist.
    const bool startsSection =
        !last.empty() && (last.starts_with(nirStart) || nirStart.starts_with(last) || last.starts_with(assemblyStart));
    if (startsSection)
        ++m_log.lineCount;
    else if (!last.empty())
        scanLine(last);
    close();
    if (startsSection || m_heading || (mayNamePass(last) && surelyNamesPass(last)))
        warn(m_log.lineCount, cutHere);
    dropStrayNames();
    return std::move(m_log);
}

void Scanner::scanLine(std::string_view line)
{
    if (m_log.lineCount++ == 0)
        line = withoutByteOrderMark(line);
    while (!line.empty() && (line.back() == '\r' || line.back() == ' ' || line.back() == '\t'))
        line.remove_suffix(1);
    if (!line.empty() && !continueSection(line))
        scanOutside(line);
}

bool Scanner::continueSection(std::string_view line)
{
    switch (m_state) {
    case State::Outside: return false;
    case State::Assembly: return continueAssembly(line);
    case State::GlslIr: return continueGlslIr(line);
    default: return continueNir(line);
    }
}

bool Scanner::continueNir(std::string_view line)
{
    if (m_state == State::NirBody) {
        // The validator puts its findings between the instructions.
        if (line == "}")
            m_state = State::NirBetweenFunctions;
        else if (indentOf(line) > 0)
            m_log.sections.back().instructions += classifyNirLine(line) == NirLine::Instruction;
        else if (!line.starts_with("error: "))
            return false;
    } else if (line.starts_with("impl ")) {
        m_state = State::NirBody;
    } else if (!line.starts_with("decl_") &&
               (m_state != State::NirHead || !isNirProperty(line) || line.starts_with(nirStart))) {
        return false;
    }
    keep(line);
    return true;
}

bool Scanner::continueAssembly(std::string_view line)
{
    const AssemblyLine kind = classifyAssemblyLine(line);
    if (kind == AssemblyLine::Foreign || (kind == AssemblyLine::Remark && m_isAtBlockEnd)) {
        if (m_isAtBlockEnd && line.find(" map (") != line.npos) // The next stage's VUE map.
            close();
        return false;
    }
    m_log.sections.back().instructions += kind == AssemblyLine::Instruction;
    m_isAtBlockEnd = kind == AssemblyLine::End && line.find("->") == line.npos;
    keep(line);
    return true;
}

bool Scanner::continueGlslIr(std::string_view line)
{
    if (line[0] != '(' && line[0] != ')' && indentOf(line) == 0)
        return false;
    if (m_log.sections.back().code.count == 1) {
        // Only its second line shows that a lone parenthesis has begun a shader.
        if (!line.starts_with("(declare") && !line.starts_with("( function"))
            return false;
        m_log.sections.back().dump = ++m_dumps;
    }
    m_log.sections.back().instructions += isGlslIrStatement(line);
    keep(line);
    m_depth += parenthesesOpenedBy(line);
    if (m_depth <= 0)
        close();
    return true;
}

void Scanner::scanOutside(std::string_view line)
{
    if (mayNamePass(line)) {
        // In the middle of a dump, it is more likely a word of some other program.
        if (m_state != State::NirBody || surelyNamesPass(line)) {
            open(Section::Kind::QuietPass, State::Outside, line);
            m_log.sections.back().isPass = true;
        }
    } else if (line.starts_with(nirStart)) {
        openNir();
        keep(line);
    } else if (line.starts_with(assemblyStart)) {
        open(Section::Kind::Assembly, State::Assembly, "native_code");
        m_isAtBlockEnd = false;
        keep(line);
    } else if (line == glslIrStart && m_state != State::NirBody) {
        open(Section::Kind::GlslIr, State::GlslIr, m_heading.value_or("glsl_ir"));
        m_depth = 1;
        keep(line);
    } else if (line.starts_with("GLSL IR for linked ")) {
        m_heading = "linked_glsl_ir";
        m_headingLine = m_log.lineCount;
    } else if (std::optional<std::string> heading = nameOfHeading(line)) {
        close();
        m_heading = std::move(heading);
        m_headingLine = m_log.lineCount;
    } else {
        noteOtherLine(line);
    }
    if (line.starts_with(validationFailure) || isFailedAssertion(line))
        warn(m_log.lineCount, {mesaSays, line.substr(0, longestQuotation)});
}

void Scanner::open(Section::Kind kind, State state, std::string_view name)
{
    close();
    m_log.sections.push_back({.kind = kind,
                              .name = indexOfName(name),
                              .line = m_heading && (kind == Section::Kind::Nir || kind == Section::Kind::GlslIr)
                                          ? m_headingLine
                                          : m_log.lineCount,
                              .code = {m_log.store->size(), 0}});
    m_state = state;
    m_heading.reset();
}

void Scanner::openNir()
{
    close();
    if (m_heading || m_log.sections.empty() || m_log.sections.back().kind != Section::Kind::QuietPass)
        open(Section::Kind::Nir, State::NirHead, m_heading.value_or("nir"));
    m_log.sections.back().kind = Section::Kind::Nir;
    m_log.sections.back().dump = ++m_dumps;
    m_state = State::NirHead;
}

void Scanner::keep(std::string_view line)
{
    Section &section = m_log.sections.back();
    ++section.code.count;
    section.textHash = mixHash(section.textHash, m_log.store->append(line));
}

void Scanner::noteOtherLine(std::string_view line)
{
    if (line.find("UE map (") != line.npos || line.starts_with("  ["))
        return;
    if (m_log.lastWords.size() == mostLastWords)
        m_log.lastWords.erase(m_log.lastWords.begin());
    m_log.lastWords.emplace_back(line.substr(0, longestQuotation));
}

void Scanner::close()
{
    const State state = std::exchange(m_state, State::Outside);
    if (state == State::GlslIr && m_log.sections.back().dump == 0) {
        m_log.sections.pop_back();
        return;
    }
    if (state == State::NirHead || state == State::NirBody || (state == State::GlslIr && m_depth > 0) ||
        (state == State::Assembly && !m_isAtBlockEnd)) {
        Section &section = m_log.sections.back();
        section.isCut = true;
        warn(m_log.lineCount, {cutInCode, m_log.names[section.name], section.line});
        if (state == State::Assembly && section.code.count == 1) // Not even its width is known.
            m_log.sections.pop_back();
    }
}

uint32_t Scanner::indexOfName(std::string_view name)
{
    if (const auto known = m_nameIndices.find(name); known != m_nameIndices.end())
        return known->second;
    m_log.names.emplace_back(name);
    return m_nameIndices[m_log.names.back()] = uint32_t(m_log.names.size() - 1);
}

/// A lone word may be another program's, unless it looks like a pass or a dump follows it somewhere.
void Scanner::dropStrayNames()
{
    std::vector<bool> isPass(m_log.names.size());
    std::transform(m_log.names.begin(), m_log.names.end(), isPass.begin(), surelyNamesPass);
    for (const Section &section : m_log.sections) {
        if (section.kind != Section::Kind::QuietPass)
            isPass[section.name] = true;
    }
    std::erase_if(m_log.sections, [&](const Section &section) { return !isPass[section.name]; });
}

void Scanner::warn(uint32_t line, Message message)
{
    if (m_log.warnings.size() < mostWarnings)
        m_log.warnings.emplace_back(SourceLocation{line}, std::move(message), Severity::Warning);
}

} // namespace passlens::mesa
