#pragma once

#include "compiler/tgsi/translate/emitter.h"

#include <set>

namespace passlens::tgsi {

/// Translates what discards a fragment. The IR's terminate ends the invocation, but after KILL a driver may let it run
/// on, in a loop that would never end for it. So each loop that can follow a KILL starts by testing a flag.
class Discards
{
public:
    explicit Discards(Emitter &emitter);

    /// At the start of the code.
    void clearFlag();
    /// At the start of a loop's body.
    void leaveIfKilled(const Loop &loop);
    bool translate(const Instruction &instruction);

private:
    void kill(const Instruction &terminate);

    Emitter &m_emitter;
    std::set<const Loop *> m_guardedLoops;
    const Instruction *m_lastToSetFlag = nullptr; ///< No loop can follow a later one. Null once it is translated.
    Operand m_flag;
};

} // namespace passlens::tgsi
