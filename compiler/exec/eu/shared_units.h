#pragma once

#include "compiler/exec/eu/send.h"
#include "compiler/exec/eu/urb.h"
#include "compiler/exec/stage/stage_executor.h"

namespace passlens::exec::eu {

// What the thread header says. No value is zero, so that a message which does not pass one on is noticed.
constexpr uint32_t samplerStates = 0x4A00; ///< In r0.3.
constexpr uint32_t scratchSizeCode = 11;   ///< In r0.3: 2 MiB.
constexpr uint32_t scratchBase = 0x400000; ///< In r0.5.
constexpr uint32_t barrierNumber = 0xF5;   ///< In r0.2, as far as the generation has bits for it.
constexpr uint32_t sharedMemoryNumber = 3; ///< In r0.0.

/// All that a thread reaches by messages: the sampler, the data ports, the URB, the gateway and the pixel units.
class SharedUnits
{
public:
    explicit SharedUnits(const Heading &heading) : m_heading(heading) {}

    /// The arguments must outlive the threads that follow.
    void enter(const StageContext &context, const FragmentBatch *batch = nullptr, FragmentResults *results = nullptr);
    void forgetSharedMemory() { m_shared.assign((m_heading.info.sharedSize + 3) / 4, junk); }

    /// Fails if the hardware would not have understood the message, and tells the monitor why.
    [[nodiscard]] bool serve(const Send &send);

    Monitor &monitor() const { return m_context->monitor; }
    Urb &urb() { return m_urb; }

private:
    /// A buffer's words, which the shader may or may not change.
    struct Memory
    {
        std::span<const uint32_t> readable{};
        std::span<uint32_t> writable{};
    };

    void dispatch(const Send &send);
    void fail(const Send &send, Message why);
    void reportRead(const Send &send, unsigned channel) const;
    void reportWrite(const Send &send, unsigned channel) const;
    /// A run-time index may stray into another table, but a constant one that does is a fault.
    void missSurface(const Send &send);
    std::optional<Memory> findMemory(unsigned surface);
    Texture *findImage(unsigned surface) const;

    void accessUrb(const Send &send);
    void signalBarrier(const Send &send);

    // sampler.cpp
    void sample(const Send &send);

    // data_port.cpp
    void accessMemory(const Send &send);
    void accessImage(const Send &send);
    void accessBlock(const Send &send);
    void accessScratch(const Send &send);
    bool checkScratchHeader(const Send &send);

    // pixel_units.cpp
    void writeTarget(const Send &send);
    void interpolate(const Send &send) const;

    const Heading &m_heading;
    const StageContext *m_context = nullptr;
    const FragmentBatch *m_batch = nullptr;
    FragmentResults *m_results = nullptr;
    Urb m_urb;
    std::vector<uint32_t> m_shared;
    bool m_failed = false;
};

} // namespace passlens::exec::eu
