#pragma once

#include "compiler/tgsi/translate/distances.h"
#include "compiler/tgsi/translate/io_access.h"

namespace passlens::tgsi {

/// Declares a stage's inputs or its outputs, each register alone, and knows the register of each location.
class Varyings
{
public:
    /// `file` is Input or Output. `other` is the stage on the far side of them, if it is known.
    Varyings(Emitter &emitter, File file, const Shader *other);

    /// The register and channel of a component of a location, in all four places. Components of the distances may
    /// count on into the next location.
    Operand find(uint32_t location, unsigned component) const;
    /// A consumer with typed registers cannot read a control shader's built-ins back, so those that it reads are
    /// written to a generic output as well. File::None if the location has no such copy.
    Operand findCopy(uint32_t location, unsigned component) const;
    Sampling sampling(uint32_t location) const { return m_slots[location].sampling; }
    /// Whether the consumer gets a variable index right.
    bool canIndex() const { return m_canIndex; }

private:
    struct SlotInfo
    {
        bool declared = false;
        bool accessed = false;
        bool continuesArray = false; ///< It is in one array with the location before it.
        bool startsArray = false;
        Interpolation interpolation = Interpolation::Flat;
        Sampling sampling = Sampling::Pixel;
        uint32_t copy = NoSlot;
        uint32_t index = 0;
        Origin origin{};

        bool isInterpolatedAs(const SlotInfo &other) const
        {
            return interpolation == other.interpolation && sampling == other.sampling;
        }
    };

    void addVariable(const Variable &variable);
    void addAccess(const IoAccess &access);
    void shareArraysWith(const Shader &other);
    void addDistances();
    void addCopy(const IoAccess &load);
    bool consumerCanIndex() const;
    void joinArray(uint32_t location, uint32_t count);
    uint32_t runLength(uint32_t location) const;
    void declareAll();
    void declare(uint32_t location, uint32_t count);
    void offerArray(uint32_t location, uint32_t count);
    std::string attributesOf(uint32_t location) const;
    std::pair<uint32_t, unsigned> packed(uint32_t location, unsigned component) const;
    bool isPerVertex(uint32_t location) const;
    bool is(Stage stage, File file) const { return m_file == file && m_emitter.shader().stage() == stage; }
    bool isColours() const { return is(Stage::Fragment, File::Output); }
    bool isAttributes() const { return is(Stage::Vertex, File::Input); }

    Emitter &m_emitter;
    File m_file;
    std::vector<const Variable *> m_variables;
    Distances m_distances;
    std::array<SlotInfo, SlotCount> m_slots{};
    uint32_t m_nextIndex = 0;
    bool m_canIndex = true;
};

/// The evaluation stage has the tessellation levels as system values.
const char *levelSemantic(uint32_t location);

} // namespace passlens::tgsi
