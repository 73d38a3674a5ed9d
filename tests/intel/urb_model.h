#pragma once

#include "compiler/intel/machine/inst.h"

#include <QString>

#include <span>
#include <vector>

/// The unified return buffer, as entries of dwords that start as junk. It decodes messages from their descriptors.
class UrbModel
{
public:
    /// Gives the entry's handle.
    uint32_t allocate(unsigned slotCount);
    std::vector<uint32_t> &entry(uint32_t handle) { return m_entries.at(handle - firstHandle); }

    /// Says whether the send is for the URB. Its registers must be allocated.
    bool serve(const passlens::intel::Inst &send, unsigned channels, std::span<uint32_t> registers);
    /// The first thing that would have harmed another entry or confused the hardware.
    const QString &fault() const { return m_fault; }

private:
    static constexpr uint32_t firstHandle = 0x100;

    /// Null outside any entry.
    uint32_t *find(uint32_t handle, uint64_t dword);

    std::vector<std::vector<uint32_t>> m_entries;
    QString m_fault;
};
