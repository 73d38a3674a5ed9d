#pragma once

#include "compiler/follow/control_graph.h"

namespace passlens {

/// What a line does to the parts of a value: the components of a register, or its bytes in machine code.
struct ValueTouch
{
    static constexpr uint32_t whole = ~uint32_t(0);

    int line = 0;
    uint32_t reads = 0;
    uint32_t kills = 0; ///< What these parts held before does not outlast the touch.
    bool writes = false;
    int predecessor = -1; ///< A phi reads at the end of this block.
    int access = -1;      ///< In machine code, an index into RegisterUsage::accesses.
};

/// An SSA value or a register.
struct TouchedValue
{
    Ref ref;
    std::string name;                  ///< As the listing spells it.
    std::vector<ValueTouch> touches{}; ///< In the order of the text. A line's reads come before its writes.
};

/// Whether a listing says what each line reads and writes.
bool hasValueTouches(const Listing &listing);
/// The values of the functions, in the order of their definitions. In machine code they are RegisterUsage::registers.
/// Variables are memory, and TGSI's arrays, inputs and outputs are left out with them.
std::vector<TouchedValue> findValueTouches(const Listing &listing, const ControlGraph &graph);

} // namespace passlens
