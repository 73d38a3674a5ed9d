#pragma once

#include "compiler/intel/machine/program.h"
#include "compiler/intel/select/thread_layout.h"

#include <map>

/// The dwords of each surface, by surface and dword index.
using Surfaces = std::map<std::pair<unsigned, uint32_t>, uint32_t>;

struct ThreadResult
{
    Surfaces written;
    unsigned livePixels = 0;
    std::string fault; ///< What the hardware would not have survived.
};

/// Runs one thread of machine code from any phase after lower_sends. It follows the branches' labels
/// with an execution mask, and what nothing wrote holds junk. Each channel's coverage mask is its own number. It knows
/// arithmetic and the messages for buffers and scratch memory, and reads an image as a row of texels of four dwords.
ThreadResult simulate(passlens::intel::Program program, const passlens::intel::ThreadLayout &layout,
                      const Surfaces &memory);
