#include "compiler/input/opengl/opengl_reader.h"

#include "compiler/input/common/source_text.h"
#include "compiler/input/glsl/glsl_locations.h"
#include "compiler/input/opengl/continued_lines.h"
#include "compiler/input/opengl/later_overloads.h"
#include "compiler/input/opengl/legacy_names.h"
#include "compiler/input/opengl/shadertoy.h"
#include "compiler/input/opengl/source_steps.h"
#include "compiler/input/opengl/upgrade_directives.h"
#include "compiler/input/opengl/upgrade_text.h"

#include <algorithm>

namespace passlens {
namespace {

constexpr GlslVersion shadertoyVersion{300, true};

/// glslang is told the version instead, which leaves it free to stand on any line.
std::string withoutVersion(std::string text)
{
    if (const std::optional<VersionDirective> directive = findVersionDirective(text))
        disableDirective(text, directive->name);
    return text;
}

std::string withUpgradedDirectives(std::string_view text, GlslVersion version)
{
    const GlslTokens tokens(text);
    TokenEdits edits(tokens);
    Changes ignored;
    upgradeDirectives(tokens, version, edits, ignored);
    return edits.apply();
}

/// Splits a text after the end of its #version, which becomes that of the compiled version if one is given.
std::pair<std::string, std::string> splitAtVersion(std::string_view text, std::optional<GlslVersion> compiled)
{
    const GlslTokens tokens(text);
    size_t first = 0;
    while (first < tokens.size() && tokens.directive(first) != "version")
        ++first;
    if (first == tokens.size())
        return {"", std::string(text)};
    const std::string_view last = tokens[tokens.endOfDirective(first)];
    const auto end = size_t(last.data() + last.size() - text.data());
    // A comment that starts after it may go on for lines.
    const size_t comment = text.find("/*", end);
    size_t split = text.find('\n', end);
    if (comment < split)
        split = text.find('\n', text.find("*/", comment));
    split = std::min(split, text.size() - 1) + 1;
    std::string head(text.substr(0, split));
    if (const auto start = size_t(tokens[first].data() - text.data()); compiled)
        head.replace(start, end - start, compiled->directive());
    return {head, std::string(text.substr(split))};
}

} // namespace

OpenGlReader::OpenGlReader(const ShaderSource &source, const InputOptions &options)
    : m_source(source), m_options(options), m_sources(source.file, options),
      m_mainImageLine(source.sections.size() == 1 ? findMainImage(source.file.bytes) : 0)
{
    for (const SourceSection &section : source.sections) {
        if (!m_error)
            m_error = addUnit(section);
    }
    for (const GlslSources::File &file : m_sources.files())
        m_uses.addMacrosOf(file.text);
    m_uses.addMacrosOf(preambleFor("", options));
    if (!m_error && m_uses["gl_FragColor"].mentioned && m_uses["gl_FragData"].mentioned) {
        m_error = Diagnostic({findToken(source.file.bytes, "gl_FragData")},
                             TR_NOOP("Input", "a shader may write gl_FragColor or gl_FragData, but not both"));
    }
}

std::optional<Diagnostic> OpenGlReader::addUnit(const SourceSection &section)
{
    const std::string text = keepLines(m_sources.files()[0].text, section.firstLine, section.endLine);
    const std::string settled = settleContinuations(text, false); // No comment can be said to go on before #version.
    const std::optional<VersionDirective> directive = findVersionDirective(settled);
    if (directive && !directive->version.exists()) {
        return Diagnostic({directive->line}, TR_NOOP("Input", "there is no such version; GLSL has 110 to 150, 330 and "
                                                              "400 to 460, and ES has 100 and '300 es' to '320 es'"));
    }
    const GlslVersion version = directive              ? directive->version
                                : m_mainImageLine != 0 ? shadertoyVersion
                                : section.version      ? *section.version
                                                       : impliedVersion(settled);
    const bool continues = continuesComments(version, settled);
    m_units.push_back({section, version, continues, text});

    const auto rewrite = [version, continues](std::string_view part) {
        return withUpgradedDirectives(settleContinuations(part, continues), version);
    };
    GlslangUnit unit{rewrite(preambleFor(text, m_options)), withoutVersion(rewrite(text)), compiledVersion(version),
                     rewrite};
    if (m_mainImageLine != 0) {
        unit.preamble += shadertoyMacros;
        unit.text += mainForMainImage(); // mainImage may be a macro, which only this expands.
    }
    if (unit.text.find("FF_") != text.npos || text.find("include") != text.npos || !unit.preamble.empty())
        unit.preamble += defineAllStandInMacros(version);
    const Result<std::string> expanded = expandUnit(unit, target(), m_sources);
    if (!expanded)
        return expanded.error();
    m_uses.addExpandedText(*expanded);
    std::string withIncludes = text; // Any of them may enable an extension.
    for (size_t i = 1; i < m_sources.files().size(); ++i)
        withIncludes += m_sources.files()[i].text;
    LaterOverloads overloads = findLaterOverloads(*expanded, withIncludes, version);
    m_units.back().mayMixIntegers = overloads.mayMixIntegers;
    for (Diagnostic &warning : overloads.warnings) {
        if (m_sources.files().size() > 1)
            warning.location = {}; // The expanded text no longer has the file's lines.
        m_warnings.push_back(std::move(warning));
    }
    return std::nullopt;
}

std::string OpenGlReader::mainForMainImage() const
{
    return "#line " + std::to_string(m_mainImageLine) + '\n' + std::string(shadertoyMain);
}

GlslangTarget OpenGlReader::target() const
{
    // Newer GLSL may be Vulkan's with a mistake, which leniency would hide.
    return {*m_source.stage, Api::OpenGl, m_source.isForOpenGl || m_units[0].version.before(420, 310)};
}

int OpenGlReader::texCoordsUsed() const
{
    return m_uses["gl_TexCoord"].length(maxTexCoords);
}

GlslangUnit OpenGlReader::upgrade(Unit &unit, int texCoords)
{
    const UpgradePlan plan = planUpgrade(m_uses, unit.version, *m_source.stage, texCoords);
    Changes changes = plan.changes;
    const std::string preamble = upgradeText(preambleFor(unit.text, m_options), plan, m_uses, changes);
    const auto rewrite = [this, plan, continues = unit.continuesComments](std::string_view text, Changes &made) {
        return upgradeText(settleContinuations(text, continues), plan, m_uses, made);
    };
    unit.upgraded = rewrite(unit.text, changes);
    m_upgradedIncludes.clear();
    for (size_t i = 1; i < m_sources.files().size(); ++i)
        m_upgradedIncludes.push_back(rewrite(m_sources.files()[i].text, changes));
    unit.prelude = defineStandInMacros(unit.version, changes) + plan.declarations;
    // Its version has mix only for floats, which the factor leaves as they are.
    if (unit.mayMixIntegers && !m_uses["mix"].macro) {
        unit.prelude += "#define mix(a, b, c) mix(1.0 * (a), b, c)\n";
        changes[Change::IntegerCall].emplace("mix");
    }

    for (auto &[change, words] : changes)
        m_changes[change].merge(words);
    m_sources.renamings.insert(m_sources.renamings.end(), plan.renamings.begin(), plan.renamings.end());
    return {unit.prelude + preamble, withoutVersion(unit.upgraded), compiledVersion(unit.version),
            [this, rewrite](std::string_view text) { return rewrite(text, m_changes); }};
}

/// Only Shadertoy's page knows the types of the channels, so if a call does not fit, each choice of cubes is tried.
GlslangOutput OpenGlReader::compileMainImage(const GlslangUnit &unit)
{
    const auto compile = [&](const std::string &inputs) {
        GlslangUnit wrapped = unit;
        wrapped.preamble.append(shadertoyMacros).append(inputs);
        wrapped.text += mainForMainImage();
        return runGlslang({&wrapped, 1}, target(), m_sources);
    };
    const auto errorOf = [](GlslangOutput &output) -> Diagnostic & {
        return *std::ranges::find_if(output.diagnostics,
                                     [](const Diagnostic &each) { return each.severity != Severity::Warning; });
    };
    const auto hasBadCall = [&](GlslangOutput &output) {
        return output.words.empty() &&
               errorOf(output).message.english().ends_with("no matching overloaded function found");
    };
    GlslangOutput best;
    for (const std::string &inputs : shadertoyInputChoices(m_uses)) {
        GlslangOutput tried = compile(inputs);
        if (m_shadertoyInputs.empty() || !tried.words.empty() ||
            errorOf(tried).location.line > errorOf(best).location.line) {
            best = std::move(tried);
            m_shadertoyInputs = inputs;
        }
        if (!hasBadCall(best))
            break;
    }
    if (hasBadCall(best) && errorOf(best).message.english().starts_with("'mainImage'"))
        errorOf(best) =
            Diagnostic({m_mainImageLine},
                       TR_NOOP("Input", "mainImage must take an 'out vec4' for the colour and a 'vec2' for the pixel"));
    return best;
}

std::vector<Diagnostic> OpenGlReader::read(int texCoords, SpirvModule &module)
{
    if (m_error)
        return takeGlslangOutput({{}, {*m_error}}, m_sources, module);
    std::vector<GlslangUnit> units;
    for (Unit &unit : m_units)
        units.push_back(upgrade(unit, texCoords));
    const GlslangOutput output =
        m_mainImageLine != 0 ? compileMainImage(units[0]) : runGlslang(units, target(), m_sources);
    module.colourBroadcast = m_uses["gl_FragColor"].mentioned;
    if (isRewritten())
        module.sourceSteps = makeSteps();
    std::vector<Diagnostic> diagnostics = takeGlslangOutput(output, m_sources, module);
    diagnostics.insert(diagnostics.begin(), m_warnings.begin(), m_warnings.end());
    return diagnostics;
}

bool OpenGlReader::isRewritten() const
{
    const auto isRaised = [](const Unit &unit) { return unit.version.before(330, 310) || unit.version.compatibility; };
    return !m_changes.empty() || m_mainImageLine != 0 || std::any_of(m_units.begin(), m_units.end(), isRaised);
}

void OpenGlReader::showUnit(const Unit &unit, Form form, ShownSource &shown) const
{
    const bool isUpgraded = form == Form::Upgraded;
    const GlslVersion compiled = compiledVersion(unit.version);
    const uint32_t first = unit.section.firstLine;
    const auto [head, rest] = splitAtVersion(std::string_view(isUpgraded ? unit.upgraded : unit.text).substr(first - 1),
                                             isUpgraded ? std::optional(compiled) : std::nullopt);
    const auto group = uint32_t(&unit - m_units.data()) * 3;
    const bool isWrapped = m_mainImageLine != 0 && form != Form::Written;
    shown.addLines(head, {first});
    if (isUpgraded)
        shown.addGenerated((head.empty() ? compiled.directive() + '\n' : "") + unit.prelude, group);
    if (isWrapped)
        shown.addGenerated(std::string(shadertoyMacros) + m_shadertoyInputs, group + 1);
    shown.addLines(rest, {first + uint32_t(std::count(head.begin(), head.end(), '\n'))});
    if (isWrapped)
        shown.addGenerated(shadertoyMain, group + 2, {m_mainImageLine});
}

ShownSource OpenGlReader::show(Form form) const
{
    ShownSource shown;
    for (const Unit &unit : m_units)
        showUnit(unit, form, shown);
    for (size_t i = 0; i < m_upgradedIncludes.size(); ++i) {
        const GlslSources::File &file = m_sources.files()[i + 1];
        shown.addGenerated("\n// " + file.path + '\n', uint32_t(3 * m_units.size() + i));
        shown.addLines(form == Form::Upgraded ? m_upgradedIncludes[i] : file.text, {1, 0, uint16_t(i + 1)});
    }
    return shown;
}

std::vector<Step> OpenGlReader::makeSteps() const
{
    std::vector<Step> steps;
    steps.push_back(
        show(Form::Written).toStep({.pass = "source", .help = TR_NOOP("Pass", "The GLSL as it is written.")}));
    if (m_mainImageLine != 0) {
        steps.push_back(
            show(Form::Wrapped)
                .toStep({.pass = "wrap_main_image",
                         .help = TR_NOOP(
                             "Pass", "Adds what Shadertoy's page does: the uniforms that the shader uses, and a main "
                                     "that calls mainImage for the fragment.")}));
    }
    std::vector<Message> remarks = describeChanges(m_changes);
    if (const GlslVersion written = m_units[0].version; written != compiledVersion(written)) {
        remarks.insert(remarks.begin(),
                       {TR_NOOP("Input", "{0} is compiled as {1}"), written.title(), compiledVersion(written).title()});
    }
    steps.push_back(
        show(Form::Upgraded)
            .toStep({.pass = "upgrade_glsl",
                     .help = TR_NOOP(
                         "Pass", "Rewrites the shader word by word in a GLSL that has SPIR-V. Built-ins that SPIR-V "
                                 "lacks become ordinary variables, and every line keeps its number."),
                     .remarks = std::move(remarks)}));
    return steps;
}

} // namespace passlens
