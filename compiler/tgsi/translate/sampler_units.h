#pragma once

#include "compiler/ir/bindings.h"
#include "compiler/tgsi/driver_state.h"
#include "compiler/tgsi/translate/emitter.h"

namespace passlens::tgsi {

/// TGSI's SAMP[n] and SVIEW[n] are one unit, while the IR pairs any texture with any sampler. This finds a unit for
/// each pair in use. A texture's first pair has the texture's own number, and further pairs follow the last texture.
class SamplerUnits
{
public:
    explicit SamplerUnits(const Shader &shader);

    struct Choice
    {
        Operand sampler;
        const char *target = nullptr;
    };

    /// Loads an address register if the instruction has a variable index.
    Choice choose(Emitter &emitter, const Instruction &texture) const;
    /// Refuses the shader if it has too many pairs.
    void declare(Emitter &emitter) const;
    std::vector<SamplerUnit> inUse() const;

private:
    struct Unit
    {
        const Instruction *user = nullptr; ///< Null if the unit is free.
        uint32_t texture = 0;
        std::optional<uint32_t> sampler;
        // A query says nothing of these.
        std::optional<bool> shadow;
        std::optional<BaseType> texels;

        bool accepts(const Unit &other) const;
    };

    /// The consecutive units that one instruction can reach: for each texture, `samplers` of them.
    struct Run
    {
        uint32_t textures = 1;
        uint32_t samplers = 1;
        bool paired = false; ///< One index moves through both tables, as in an array of combined samplers.
    };

    const Binding *findBinding(BindingKind kind, uint32_t index) const;
    Run runOf(const Instruction &texture) const;
    void place(const Instruction &texture);
    const char *targetOf(const Unit &unit) const;

    const Shader &m_shader;
    std::vector<Binding> m_bindings;
    const Instruction *m_homeless = nullptr; ///< The first instruction that found no free unit.
    std::vector<Unit> m_units;
    std::vector<uint8_t> m_firstUnit; ///< By the instruction's id.
};

} // namespace passlens::tgsi
