#pragma once

#include "compiler/tgsi/translate/emitter.h"

namespace passlens::tgsi {

/// Declares a stage's inputs or its outputs, and knows the register of each location.
class Varyings
{
public:
    /// `file` is Input or Output.
    Varyings(Emitter &emitter, File file);

    struct Place
    {
        Operand whole; ///< The register.
        unsigned channel = 0;
    };

    /// Where a component of a location lies. Components of the distances may count on into the next location.
    Place find(uint32_t location, unsigned component) const;
    Sampling sampling(uint32_t location) const { return m_slots[location].sampling; }
    /// In a consumer with typed registers, each colour is a variable of its own.
    bool canIndex() const { return !isColours() || !m_emitter.profile().typedRegisters; }

private:
    struct SlotInfo
    {
        bool declared = false;
        bool accessed = false;
        bool continuesArray = false; ///< It is in one array with the location before it.
        bool startsArray = false;
        Interpolation interpolation = Interpolation::Flat;
        Sampling sampling = Sampling::Pixel;
        uint16_t array = 0;
        uint32_t index = 0;
        Origin origin{};
    };

    void addVariable(const Variable &variable);
    void addAccess(const Instruction &access);
    void joinArray(uint32_t location, uint32_t count);
    void packDistances();
    void declareAll();
    void declare(uint32_t location, uint32_t count);
    std::string attributesOf(uint32_t location) const;
    bool isColours() const { return m_file == File::Output && m_emitter.shader().stage() == Stage::Fragment; }
    bool isAttributes() const { return m_file == File::Input && m_emitter.shader().stage() == Stage::Vertex; }

    Emitter &m_emitter;
    File m_file;
    std::array<SlotInfo, SlotCount> m_slots{};
    uint32_t m_clipDistances = 0;
    uint32_t m_cullDistances = 0;
    uint32_t m_nextIndex = 0;
    uint16_t m_arrayCount = 0;
};

/// The source of an input or output access that holds its offset.
inline const Value *offsetOf(const Instruction &access)
{
    return access.source(access.sourceCount() - 1);
}

} // namespace passlens::tgsi
