#pragma once

#include "compiler/intel/machine/program.h"
#include "compiler/intel/select/thread_layout.h"

#include <functional>
#include <map>
#include <span>

/// The dwords of each surface, by surface and dword index.
using Surfaces = std::map<std::pair<unsigned, uint32_t>, uint32_t>;

struct ThreadResult
{
    Surfaces written;
    unsigned livePixels = 0;
    std::string fault; ///< What the hardware would not have survived.
};

/// What surrounds a thread of another stage than the fragment one.
struct Surroundings
{
    /// By dword, from r0.0. It replaces the fragment payload; the pushed ranges still load.
    std::map<unsigned, uint32_t> payload{};
    unsigned channels = 0xFF; ///< The dispatch mask.
    /// Sees each send first, the last one included, with its enabled channels and the dwords of the general registers.
    /// Says whether it served it.
    std::function<bool(const passlens::intel::Inst &, unsigned mask, std::span<uint32_t> registers)> serve{};
};

/// Runs one SIMD8 thread of machine code from any phase after lower_sends. It follows the branches' labels
/// with an execution mask, and what nothing wrote holds junk. Each channel's coverage mask is its own number. It knows
/// arithmetic and the messages for buffers and scratch memory, and reads an image as a row of texels of four dwords.
ThreadResult simulate(passlens::intel::Program program, const passlens::intel::ThreadLayout &layout,
                      const Surfaces &memory, const Surroundings &surroundings = {});
