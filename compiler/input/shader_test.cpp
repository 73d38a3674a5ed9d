#include "compiler/input/shader_test.h"

#include "compiler/input/common/source_text.h"
#include "compiler/support/parse_number.h"

#include <algorithm>

namespace passlens {
namespace {

/// In the order of Stage.
constexpr std::string_view shaderHeaders[] = {"vertex shader",
                                              "tessellation control shader",
                                              "tessellation evaluation shader",
                                              "geometry shader",
                                              "fragment shader",
                                              "compute shader"};

constexpr size_t maxSections = 256;

struct Section
{
    std::string_view header;
    ShaderTest::Lines lines;
};

/// The words in the brackets. A shader's own lines may start with a bracket too, as [[unroll]] and [i] do.
std::optional<std::string_view> headerOf(std::string_view line)
{
    const size_t end = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz ", 1);
    if (!line.starts_with('[') || end == line.npos || line[end] != ']')
        return std::nullopt;
    const std::string_view words = trimmed(line.substr(1, end - 1));
    return words.find(' ') != words.npos || isOneOf(words, "require test") ? std::optional(words) : std::nullopt;
}

std::vector<Section> splitSections(std::string_view text)
{
    std::vector<Section> sections;
    for (uint32_t number = 1; !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        if (const std::optional<std::string_view> header = headerOf(line))
            sections.push_back({*header, {number + 1}});
        else if (!sections.empty())
            sections.back().lines.text.append(line) += '\n';
    }
    return sections;
}

/// Without the comment that # starts.
std::vector<std::string_view> wordsOf(std::string_view line)
{
    std::vector<std::string_view> words;
    for (line = trimmed(line.substr(0, line.find('#'))); !line.empty();
         line = trimmed(line.substr(words.back().size())))
        words.push_back(line.substr(0, line.find_first_of(" \t")));
    return words;
}

/// From "GLSL >= 1.30", "GLSL ES >= 3.00" or "GLSL >= 3.00 es". 4.5 is 4.50.
GlslVersion requiredVersion(std::string_view line)
{
    GlslVersion version{0};
    GlslScanner scanner(line.substr(0, line.find('#')));
    for (std::string_view token = scanner.next(); !token.empty(); token = scanner.next()) {
        version.es |= lowerCase(token) == "es";
        if (const std::optional<uint8_t> number = parseNumber<uint8_t>(token))
            version.number += *number * (version.number == 0 ? 100 : token.size() == 1 ? 10 : 1);
    }
    version.es |= version.number == 100 || version.number == 300;
    return version;
}

std::optional<Diagnostic> readRequirements(ShaderTest &test)
{
    std::string_view text = test.require.text;
    for (uint32_t number = test.require.firstLine; !text.empty(); ++number) {
        const std::string_view line = takeLine(text);
        GlslScanner scanner(line);
        const std::string_view first = scanner.next();
        const std::string_view second = scanner.next();
        test.prefersSpirv |= first == "SPIRV" && isOneOf(second, "YES ONLY");
        test.separatePrograms |= first == "SSO" && second == "ENABLED";
        if (first == "GL" && second == "ES" && !test.version)
            test.version = {100, true};
        if (first != "GLSL" || line.find('<') != line.npos)
            continue;
        test.version = requiredVersion(line);
        if (!test.version->exists())
            return Diagnostic({number}, {TR_NOOP("Input", "'{0}' names no version of GLSL"), trimmed(line)});
    }
    return std::nullopt;
}

std::optional<Diagnostic> readSpecialisations(const ShaderTest::Lines &lines, Specialisations &values)
{
    std::string_view text = lines.text;
    for (uint32_t number = lines.firstLine; !text.empty(); ++number) {
        const std::vector<std::string_view> words = wordsOf(takeLine(text));
        if (words.empty())
            continue;
        const std::optional<uint32_t> id = words.size() == 3 ? parseNumber<uint32_t>(words[1]) : std::nullopt;
        if (!id)
            return Diagnostic({number}, TR_NOOP("Input", "a specialisation is TYPE ID VALUE, such as 'uint 0 42'"));
        values[*id] = words[2];
    }
    return std::nullopt;
}

/// Adds to a section that may come more than once. The lines between its parts are empty.
void extend(ShaderTest::Lines &lines, const ShaderTest::Lines &more)
{
    if (lines.firstLine == 0)
        lines.firstLine = more.firstLine;
    const auto count = uint32_t(std::count(lines.text.begin(), lines.text.end(), '\n'));
    lines.text.append(more.firstLine - lines.firstLine - count, '\n') += more.text;
}

std::optional<Diagnostic> readSection(const Section &section, ShaderTest &test)
{
    const std::string_view header = section.header;
    const SourceLocation place{section.lines.firstLine - 1};
    if (header == "require" || header == "vertex data" || header == "test") {
        extend(header == "require" ? test.require : header == "test" ? test.test : test.vertexData, section.lines);
        return std::nullopt;
    }
    if (header == "vertex program" || header == "fragment program")
        return Diagnostic(place, {TR_NOOP("Input", "[{0}] holds ARB assembly, which is not supported"), header});
    for (size_t i = 0; i < std::size(shaderHeaders); ++i) {
        if (!header.starts_with(shaderHeaders[i]))
            continue;
        const auto stage = Stage(i);
        const std::string_view form = trimmed(header.substr(shaderHeaders[i].size()));
        if (form == "specializations")
            return readSpecialisations(section.lines, test.specialisations[stage]);
        if (form.empty() || form == "spirv" || header == "vertex shader passthrough") {
            using enum ShaderTest::Form;
            test.shaders.push_back({stage, form.empty() ? Glsl : form == "spirv" ? Spirv : Passthrough, section.lines});
            return std::nullopt;
        }
    }
    return Diagnostic(place, {TR_NOOP("Input", "the section [{0}] is not supported"), header});
}

} // namespace

Result<ShaderTest> parseShaderTest(std::string_view bytes)
{
    const std::string text = cleanText(bytes);
    ShaderTest test;
    const std::vector<Section> sections = splitSections(text);
    if (sections.size() > maxSections) {
        return Diagnostic({sections[maxSections].lines.firstLine - 1},
                          {TR_NOOP("Input", "the file has more sections than the limit of {0}"), maxSections});
    }
    for (const Section &section : sections) {
        if (const std::optional<Diagnostic> error = readSection(section, test))
            return *error;
    }
    if (const std::optional<Diagnostic> error = readRequirements(test))
        return *error;
    return test;
}

bool hasShaderTestHeader(std::string_view text)
{
    while (!text.empty()) {
        const std::optional<std::string_view> header = headerOf(takeLine(text));
        if (header &&
            (header == "require" || std::count(std::begin(shaderHeaders), std::end(shaderHeaders), *header) != 0))
            return true;
    }
    return false;
}

} // namespace passlens
