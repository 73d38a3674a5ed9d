#pragma once

#include "compiler/listing/register_usage.h"
#include "compiler/support/message.h"

#include <optional>

namespace passlens {

/// Some bits of a word in an instruction.
struct BitField
{
    unsigned high = 0;
    unsigned low = 0;
    Text name;
    uint32_t value = 0;
    Message meaning{};
    bool setAtRunTime = false; ///< Then the value is only what the code puts there beforehand.
};

struct DecodedWord
{
    Text name;
    uint32_t bits = 0;
    std::string heldIn{};           ///< The register that the word is read from, if it is not in the instruction.
    std::vector<BitField> fields{}; ///< From the highest bits down. Bits in no field are zero.
};

/// What a send asks of a shared unit.
struct DecodedSend
{
    Text unit;
    std::string summary;
    std::vector<DecodedWord> words;
    std::vector<Message> notes{};
};

/// What an instruction does to memory that the shader can both write and read.
struct MemoryTraffic
{
    Id space = 0; ///< Accesses to different spaces never meet.
    bool reads = false;
    bool writes = false;
};

/// What a back end knows of a listing beyond its text. Most listings are only compared, so each answer is worked out
/// when it is first wanted. Any thread may ask, and gives the listing that has these details.
struct MachineDetails
{
    virtual ~MachineDetails() = default;

    virtual int simdWidth() const = 0;
    virtual const RegisterUsage &registers(const Listing &listing) const = 0;
    virtual bool isSend(const Line &line) const = 0;
    virtual MemoryTraffic trafficOf(const Line &line) const = 0;
    /// The line must be a send.
    virtual DecodedSend decodeSend(const Listing &listing, const Line &line) const = 0;
};

/// Null unless the listing is of machine code.
inline const RegisterUsage *registerUsageOf(const Listing &listing)
{
    return listing.machine ? &listing.machine->registers(listing) : nullptr;
}

/// Whether a Ref means the same in both.
inline bool sharesIds(const Listing &a, const Listing &b)
{
    return a.language == b.language && (!a.machine || !b.machine || a.machine->simdWidth() == b.machine->simdWidth());
}

} // namespace passlens
