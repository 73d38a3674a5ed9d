#pragma once

#include "compiler/support/origin.h"

namespace passlens {

class Function;
class Instruction;

/// An instruction came to stand in a block, after another or (0) first. Block 0 means that it was removed.
struct Placement
{
    Id instruction = 0;
    Id block = 0;
    Id after = 0;
};

/// An edge in the lineage of values.
struct Derivation
{
    enum class Kind : uint8_t {
        Made,     ///< `to` was built in order to lower, copy or replace `from`.
        Replaced, ///< `to` took over the uses of `from`.
    };

    Id from = 0;
    Id to = 0;
    uint16_t reason = 0; ///< Index into Changes::reasons, from 1; 0 is none.
    Kind kind = Kind::Made;
};

/// What has happened to a shader since the history last looked.
struct Changes
{
    std::vector<Placement> placements;
    std::vector<Derivation> derivations;
    std::vector<std::string> reasons;
    std::vector<Instruction *> instructions; ///< New or edited. Some may be removed by now.
    std::vector<Function *> functions;       ///< New, removed, or with another tree.
    std::vector<Id> variables;               ///< New, edited or removed.
    bool info = false;

    bool empty() const
    {
        return placements.empty() && instructions.empty() && functions.empty() && variables.empty() && !info;
    }
};

} // namespace passlens
