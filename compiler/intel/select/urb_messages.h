#pragma once

#include "compiler/intel/select/selector.h"

#include <map>

namespace passlens::intel {

/// A slot of the URB for each channel: `slot` plus `offsets` in the entry that `handles` names.
struct UrbPlace
{
    Operand handles;
    Operand offsets{}; ///< If the channels differ.
    uint32_t slot = 0;
    Predicate predicate = Predicate::None; ///< With one, a write is only for the channels that f0.0 names.

    /// Moves on by `index` times `scale` slots.
    UrbPlace plus(Selector &s, Operand index, unsigned scale) const;
    /// Moves on by an access's run-time offset, if it has one.
    UrbPlace plusOffset(Selector &s, const InterfaceAccess &access) const;
};

/// Values by their dword, counted from a place.
using UrbWords = std::map<unsigned, Selector::Output>;

/// Refuses a location that the access's vertex or patch does not have, and says whether all is well.
bool checkUrbAccess(Selector &s, const Instruction &instruction);

/// The dword of each component that is read of a load's value, counted from the start of its vertex or patch.
std::vector<unsigned> dwordsRead(const Selector &s, const Instruction &load);
/// Gives the load's components these dwords, which lie within two slots.
void readUrb(Selector &s, const Instruction &load, UrbPlace place, const std::vector<unsigned> &dwords);

enum class Neighbours : uint8_t { Overwrite, Keep }; ///< The other dwords of the slots that are written.
void writeUrb(Selector &s, UrbPlace place, const UrbWords &words, Neighbours neighbours);
/// One message. `mask` may be absent; otherwise its bits from 16 on say which of `data` to write.
void sendUrbWrite(Selector &s, UrbPlace place, Operand mask, const Operands &data);

/// Takes the vertex out of Selector::outputs.
UrbWords takeVertex(Selector &s);
/// Writes that vertex with the messages that end the thread.
void writeFinalVertex(Selector &s);

} // namespace passlens::intel
