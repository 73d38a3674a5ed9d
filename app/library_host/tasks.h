#pragma once

#include "compiler/input/host/job.h"

namespace passlens::host {

/// PassLens, as glslang needs it during a job.
class Caller
{
public:
    virtual ~Caller() = default;
    virtual Included include(const IncludeQuestion &question) = 0;
    virtual void takeUnitLog(const std::string &log) = 0;
};

/// A preparation has no caller.
Answer perform(const Job &job, Caller *caller);

} // namespace passlens::host
