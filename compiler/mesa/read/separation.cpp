#include "compiler/mesa/read/separation.h"

#include "compiler/mesa/read/assembly_heading.h"

#include <algorithm>
#include <set>

namespace passlens::mesa {
namespace {

constexpr int noShader = -1;

/// Decides whose each dump is.
class DumpSorter
{
public:
    explicit DumpSorter(const ScannedLog &log) : m_log(log), m_store(*log.store) {}

    int place(const Section &section)
    {
        ShaderIdentity identity = identify(m_store, section);
        if (identity.stage.empty())
            identity.stage = m_lastStage;
        int index = findShader(identity, section);
        if (index == noShader) {
            index = int(m_shaders.size());
            m_shaders.push_back({identity});
        }
        Shader &shader = m_shaders[index];
        if (section.kind == Section::Kind::Nir) {
            if (shader.identity.isPartOf(identity))
                shader.identity = identity;
            m_latestWithIdentity[identity] = index;
            shader.firstNir = shader.firstNir ? shader.firstNir : &section;
            shader.lastNir = &section;
        } else if (section.kind == Section::Kind::Assembly) {
            shader.widths.insert(widthOf(section));
        }
        m_lastStage = identity.stage;
        return m_latestOfStage[identity.stage] = index;
    }

    std::vector<ShaderSections> emptyShaders() const
    {
        std::vector<ShaderSections> shaders;
        shaders.reserve(m_shaders.size());
        for (const Shader &shader : m_shaders)
            shaders.push_back({shader.identity});
        return shaders;
    }

private:
    struct Shader
    {
        ShaderIdentity identity;
        const Section *firstNir = nullptr;
        const Section *lastNir = nullptr;
        std::set<int> widths{};
    };

    int widthOf(const Section &section) const { return readAssemblyHeading(m_store, section).simdWidth; }

    int findShader(const ShaderIdentity &identity, const Section &section) const
    {
        const auto ofStage = m_latestOfStage.find(identity.stage);
        if (ofStage == m_latestOfStage.end())
            return noShader;
        const Shader &latest = m_shaders[ofStage->second];
        if (section.kind == Section::Kind::Assembly)
            return latest.widths.contains(widthOf(section)) ? noShader : ofStage->second;
        const bool hasOnlyGlslIr = !latest.lastNir && latest.widths.empty();
        if (section.kind == Section::Kind::GlslIr)
            return hasOnlyGlslIr && m_log.names[section.name] == "linked_glsl_ir" ? ofStage->second : noShader;
        if (hasOnlyGlslIr)
            return ofStage->second;
        if (const auto known = m_latestWithIdentity.find(identity); known != m_latestWithIdentity.end())
            return startsAfresh(m_shaders[known->second], section) ? noShader : known->second;
        if (!latest.widths.empty())
            return noShader;
        // A cut may take the name away, and a driver may give it only after the first passes.
        const bool isTheSame = section.isCut && section.instructions == 0
                                   ? section.code.count <= 3 || identity.isPartOf(latest.identity)
                                   : latest.identity.isPartOf(identity) && areAlike(m_store, *latest.lastNir, section);
        return isTheSame ? ofStage->second : noShader;
    }

    /// Mesa does not say where a shader begins. Many have no name or hash, and one source may be compiled twice.
    bool startsAfresh(const Shader &shader, const Section &section) const
    {
        if (!shader.widths.empty())
            return true;
        if (section.name != shader.firstNir->name)
            return false;
        if (!section.isPass) // A compute shader has its last two dumps once for each width.
            return m_log.names[section.name] != "ssa_form" || shader.identity.nearestStage() != Stage::Compute;
        if (shader.firstNir->textHash == section.textHash)
            return shader.lastNir->textHash != section.textHash;
        return shader.identity.sourceHash.empty() && !section.isCut && !areAlike(m_store, *shader.lastNir, section);
    }

    const ScannedLog &m_log;
    const LineStore &m_store;
    std::vector<Shader> m_shaders;
    std::map<ShaderIdentity, int> m_latestWithIdentity;
    std::map<std::string_view, int> m_latestOfStage;
    std::string_view m_lastStage = "COMPUTE";
};

/// The quiet passes [first, end), and the shaders of the dumps on either side.
struct Gap
{
    size_t first = 0;
    size_t end = 0;
    int before = noShader;
    int after = noShader;
};

/// For each shader, the pairs of passes that are known to run on it one after the other.
class Successions
{
public:
    Successions(const ScannedLog &log, const std::vector<Gap> &gaps, size_t shaders)
        : m_sections(log.sections), m_known(shaders)
    {
        for (const Gap &gap : gaps) {
            for (size_t i = gap.first; gap.before == gap.after && i <= gap.end; ++i)
                m_known[gap.after].push_back(pairEndingAt(i));
        }
        for (std::vector<uint64_t> &pairs : m_known)
            std::ranges::sort(pairs);
    }

    /// A driver runs much the same passes on each shader. So those that are known to lead up to the next dump are taken
    /// to be its shader's, and those before them the previous one's. Only these two shaders are asked, so that their
    /// steps do not depend on what else the log holds.
    size_t firstOfNextShader(const Gap &gap) const
    {
        if (gap.before == noShader)
            return gap.first;
        const auto isKnown = [&](uint64_t pair) {
            return std::ranges::binary_search(m_known[gap.before], pair) ||
                   std::ranges::binary_search(m_known[gap.after], pair);
        };
        size_t first = gap.end;
        while (gap.after != noShader && first > gap.first && isKnown(pairEndingAt(first)))
            --first;
        return first;
    }

private:
    uint64_t pairEndingAt(size_t i) const { return uint64_t(m_sections[i - 1].name) << 32 | m_sections[i].name; }

    const std::deque<Section> &m_sections;
    std::vector<std::vector<uint64_t>> m_known;
};

} // namespace

std::vector<ShaderSections> separateShaders(const ScannedLog &log)
{
    DumpSorter sorter(log);
    std::vector<Gap> gaps(1);
    for (size_t i = 0; i < log.sections.size(); ++i) {
        if (log.sections[i].kind == Section::Kind::QuietPass) {
            ++gaps.back().end;
            continue;
        }
        const int shader = gaps.back().after = sorter.place(log.sections[i]);
        gaps.push_back({i + 1, i + 1, shader});
    }
    std::vector<ShaderSections> shaders = sorter.emptyShaders();
    if (shaders.empty())
        return shaders;

    const Successions successions(log, gaps, shaders.size());
    for (const Gap &gap : gaps) {
        const size_t split = successions.firstOfNextShader(gap);
        const bool isGuessed = gap.before != gap.after && shaders.size() > 1;
        for (size_t i = gap.first; i < gap.end; ++i)
            shaders[i < split ? gap.before : gap.after].entries.push_back({&log.sections[i], isGuessed});
        if (gap.after != noShader)
            shaders[gap.after].entries.push_back({&log.sections[gap.end]});
    }
    return shaders;
}

} // namespace passlens::mesa
