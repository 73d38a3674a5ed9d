#pragma once

#include "compiler/input/host/socket.h"
#include "compiler/support/result.h"

// The workers of passlens-library-host. The host is started when one is first wanted, and ends with this process.
// Any thread may call these, and none waits for the host.
namespace passlens::host {

struct Worker
{
    Socket socket;
    size_t generation = 0; ///< A worker of an earlier one lacks a preparation that the host has had since.
};

/// A worker that has glslang set up as it is after `preparation`, which is a packed Job or empty.
Result<Worker> takeWorker(const std::string &preparation);
/// For one that has finished its job. A worker that is dropped instead ends, even in the middle of a job.
void returnWorker(Worker worker);

} // namespace passlens::host
