#include "compiler/mesa/machine/machine_report.h"

#include "compiler/listing/machine_details.h"
#include "compiler/listing/register_spans.h"
#include "compiler/mesa/machine/register_accesses.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace passlens::mesa {
namespace {

/// From the words in which Mesa describes a send.
MemoryTraffic trafficIn(std::string_view text)
{
    enum Space : Id { Vertices = 1, Buffers, Images, Scratch };
    const auto has = [&](std::string_view word) { return text.find(word) != text.npos; };
    if (!has(" MsgDesc:") || has("render MsgDesc") || has("const MsgDesc") || has("sampler MsgDesc"))
        return {};
    const Space space = has("urb MsgDesc")                 ? Vertices
                        : has(" typed ") || has("(typed ") ? Images
                        : has("OWORD") || has("scratch")   ? Scratch
                                                           : Buffers;
    const bool updates = has("atomic") || has("indirect");
    return {space, updates || has("read"), updates || has("write")};
}

class MesaReport : public MachineDetails
{
public:
    MesaReport(const Listing &listing, int simdWidth) : m_simdWidth(simdWidth)
    {
        for (const Line &line : listing.lines) {
            if (const MemoryTraffic traffic = trafficIn(listing.textOf(line)); traffic.reads || traffic.writes)
                m_traffic[line.key.id] = traffic;
        }
    }

    int simdWidth() const override { return m_simdWidth; }

    const RegisterUsage &registers(const Listing &listing) const override
    {
        std::call_once(m_analysed, [&] {
            m_usage = findRegisterAccesses(listing);
            addLivesAndPressure(m_usage, findValueSpans(m_usage, generalRegisters), listing);
        });
        return m_usage;
    }

    MemoryTraffic trafficOf(const Line &line) const override
    {
        const auto found = m_traffic.find(line.key.id);
        return found == m_traffic.end() ? MemoryTraffic() : found->second;
    }

    // Mesa has decoded each send on its line, which leaves none to decode.
    bool isSend(const Line &) const override { return false; }
    DecodedSend decodeSend(const Listing &, const Line &) const override { return {}; }

private:
    int m_simdWidth;
    std::map<Id, MemoryTraffic> m_traffic;
    mutable std::once_flag m_analysed;
    mutable RegisterUsage m_usage;
};

/// Such a GPU names the pipe that an instruction waits for, and the lengths of a message in other words.
bool isAfterGen12(std::string_view text)
{
    constexpr std::string_view signs[] = {" F@", " I@", " L@", " A@", "src0_len"};
    return std::ranges::any_of(signs, [&](std::string_view sign) { return text.find(sign) != text.npos; });
}

} // namespace

std::shared_ptr<const MachineDetails> reportOn(const Listing &listing, int simdWidth)
{
    if (std::ranges::count(listing.lines, LineKind::Instruction, &Line::kind) == 0 || isAfterGen12(listing.text))
        return nullptr;
    return std::make_shared<const MesaReport>(listing, simdWidth);
}

} // namespace passlens::mesa
