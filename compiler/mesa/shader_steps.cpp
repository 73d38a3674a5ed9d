#include "compiler/mesa/shader_steps.h"

#include "compiler/listing/listing_writer.h"
#include "compiler/mesa/code/dump_series.h"
#include "compiler/mesa/machine/machine_report.h"
#include "compiler/mesa/read/assembly_heading.h"
#include "compiler/mesa/read/cuts.h"

#include <algorithm>

namespace passlens::mesa {
namespace {

Listing nothingPrintedYet()
{
    ListingWriter out(Language::Nir);
    out.beginLine({.key = {Ref::Kind::Syntax, 0}, .kind = LineKind::Structure});
    out.token(TokenKind::Comment, "// Mesa has not printed this shader yet.");
    return out.finish();
}

Text helpFor(const ShaderSections::Entry &entry, bool changed)
{
    switch (entry.section->kind) {
    case Section::Kind::QuietPass:
        return entry.isGuessed ? TR_NOOP("Log", "Mesa ran this pass, and it reported no progress. The log does not say "
                                                "on which shader, so it may have been another.")
                               : TR_NOOP("Log", "Mesa ran this pass, and it reported no progress.");
    case Section::Kind::GlslIr:
        return TR_NOOP("Log", "The tree that Mesa's GLSL compiler makes, before it becomes NIR.");
    case Section::Kind::Assembly: return TR_NOOP("Log", "The code that Mesa's Intel compiler made.");
    case Section::Kind::Nir: break;
    }
    if (!changed)
        return TR_NOOP("Log", "Mesa printed the shader here, and it is the same as before.");
    return entry.section->isPass
               ? TR_NOOP("Log", "Mesa's NIR after this pass, and after any before it that Mesa does not announce.")
               : TR_NOOP("Log", "Mesa's NIR at this point. The log does not show the passes that led here.");
}

class ShaderMaker
{
public:
    ShaderMaker(const ScannedLog &log, const ShaderSections &sections)
        : m_log(log), m_shader{sections.identity.nearestStage(), sections.identity.title(), {}, {}}
    {
        m_shader.sourceHash = sections.identity.sourceHash;
        m_shader.steps.reserve(sections.entries.size());
        m_shader.places.reserve(sections.entries.size());
    }

    void addQuietPass(const ShaderSections::Entry &entry)
    {
        Step &step = addStep(entry, false, m_lastDump ? m_shader.steps.back().language : Language::Nir);
        if (m_shader.steps.size() == 1)
            step.makeListing = nothingPrintedYet;
    }

    void addDump(const ShaderSections::Entry &entry)
    {
        const Section &section = *entry.section;
        const Language language = section.kind == Section::Kind::Nir ? Language::Nir : Language::GlslIr;
        if (!m_lastDump || m_lastDump->kind != section.kind)
            m_series = std::make_shared<DumpSeries>(m_log.store, language);
        const bool changed = !m_lastDump || m_lastDump->textHash != section.textHash;
        Step &step = addStep(entry, changed, language);
        if (changed)
            attachCode(step, section);
        m_lastDump = &section;
    }

    void addAssembly(const ShaderSections::Entry &entry, Assembly assembly)
    {
        const Section &section = *entry.section;
        assembly.step = int(m_shader.steps.size());
        assembly.text = m_log.store->text(section.code);
        Step &step = addStep(entry, true, Language::MesaEu);
        step.group = {TR_NOOP("Log", "Mesa's SIMD{0}"), assembly.simdWidth};
        step.simdWidth = assembly.simdWidth;
        step.instructions = assembly.instructions;
        // The widths have no line in common, so they must have no key in common.
        m_series = std::make_shared<DumpSeries>(m_log.store, Language::MesaEu, m_assemblyLines + 1);
        m_assemblyLines += section.code.count;
        attachCode(step, section);
        m_shader.assemblies.push_back(std::move(assembly));
    }

    LoggedShader finish() { return std::move(m_shader); }

private:
    Step &addStep(const ShaderSections::Entry &entry, bool changed, Language language)
    {
        const Section &section = *entry.section;
        const Section &printed = section.kind == Section::Kind::QuietPass && m_lastDump ? *m_lastDump : section;
        m_shader.places.push_back({section.line, section.dump, printed.textHash, section.isPass});
        m_shader.steps.push_back(
            {.pass = m_log.names[section.name],
             .help = helpFor(entry, changed),
             .group = language == Language::GlslIr ? TR_NOOP("Log", "Mesa's GLSL IR") : TR_NOOP("Log", "Mesa's NIR"),
             .language = language,
             .changed = changed,
             .instructions = printed.instructions});
        return m_shader.steps.back();
    }

    void attachCode(Step &step, const Section &section)
    {
        step.makeListing = [series = m_series, dump = m_series->add(section.code), width = step.simdWidth] {
            Listing listing = series->listing(dump);
            if (width != 0)
                listing.machine = reportOn(listing, width);
            return listing;
        };
        if (section.isCut)
            step.remarks.emplace_back(cutStep);
    }

    const ScannedLog &m_log;
    LoggedShader m_shader;
    std::shared_ptr<DumpSeries> m_series;
    const Section *m_lastDump = nullptr;
    Id m_assemblyLines = 0;
};

} // namespace

LoggedShader makeShader(const ScannedLog &log, const ShaderSections &sections)
{
    ShaderMaker maker(log, sections);
    std::map<int, std::pair<ShaderSections::Entry, Assembly>> assemblyOfWidth;
    for (const ShaderSections::Entry &entry : sections.entries) {
        if (entry.section->kind == Section::Kind::QuietPass) {
            maker.addQuietPass(entry);
        } else if (entry.section->kind == Section::Kind::Assembly) {
            const Assembly heading = readAssemblyHeading(*log.store, *entry.section);
            assemblyOfWidth[heading.simdWidth] = {entry, heading};
        } else {
            maker.addDump(entry);
        }
    }
    for (auto &[width, code] : assemblyOfWidth)
        maker.addAssembly(code.first, std::move(code.second));
    return maker.finish();
}

} // namespace passlens::mesa
