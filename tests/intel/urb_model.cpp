#include "urb_model.h"

using namespace passlens::intel;

namespace {

constexpr uint32_t junk = 0xBAD0BAD0;
constexpr unsigned urbUnit = 6;
constexpr unsigned writeType = 7;
constexpr unsigned readType = 8;

uint32_t field(uint32_t bits, unsigned high, unsigned low)
{
    return bits >> low & ((2u << (high - low)) - 1);
}

} // namespace

uint32_t UrbModel::allocate(unsigned slotCount)
{
    m_entries.emplace_back(4 * slotCount, junk);
    return firstHandle + uint32_t(m_entries.size()) - 1;
}

uint32_t *UrbModel::find(uint32_t handle, uint64_t dword)
{
    const uint32_t index = field(handle, 15, 0) - firstHandle;
    return index < m_entries.size() && dword < m_entries[index].size() ? &m_entries[index][dword] : nullptr;
}

bool UrbModel::serve(const Inst &send, unsigned channels, std::span<uint32_t> registers)
{
    const uint32_t extended = extendedDescriptorOf(send.send);
    if (field(extended, 3, 0) != urbUnit)
        return false;
    const uint32_t descriptor = descriptorOf(send.send, send.executionSize);
    const bool reads = field(descriptor, 3, 0) == readType;
    const unsigned hasOffsets = field(descriptor, 17, 17);
    const unsigned hasMask = field(descriptor, 15, 15);

    std::vector<uint32_t> payload;
    const unsigned lengths[] = {field(descriptor, 28, 25), field(extended, 9, 6)};
    for (unsigned part = 0; part < 2; ++part) {
        const std::span<uint32_t> words = registers.subspan(8 * send.sources[part].number, 8 * lengths[part]);
        payload.insert(payload.end(), words.begin(), words.end());
    }
    const unsigned firstData = 1 + hasOffsets + hasMask;
    const unsigned dataLength = lengths[0] + lengths[1] - firstData;
    const unsigned count = reads ? field(descriptor, 24, 20) : dataLength;
    const bool wellFormed = reads ? dataLength == 0 && !hasMask : field(descriptor, 3, 0) == writeType;
    if (!wellFormed || !field(descriptor, 19, 19) || count < 1 || count > 8) {
        m_fault = "a URB message is malformed";
        return true;
    }

    for (unsigned channel = 0; channel < 8; ++channel) {
        const uint64_t slot = field(descriptor, 14, 4) + uint64_t(hasOffsets ? payload[8 + channel] : 0);
        const uint32_t mask = hasMask ? field(payload[8 * (firstData - 1) + channel], 23, 16) : 0xFF;
        for (unsigned index = 0; index < count && (channels >> channel & 1); ++index) {
            uint32_t *word = find(payload[channel], 4 * slot + index);
            if (reads)
                registers[8 * (send.destination.number + index) + channel] = word ? *word : junk;
            else if (mask >> index & 1 && word)
                *word = payload[8 * (firstData + index) + channel];
            else if (mask >> index & 1)
                m_fault = "a write went outside its URB entry";
        }
    }
    return true;
}
