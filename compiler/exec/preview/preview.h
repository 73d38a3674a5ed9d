#pragma once

#include "compiler/exec/preview/subject.h"

// Runs a pipeline on the user's inputs: by its test's commands, or else as one rectangle that fills the picture.
namespace passlens::exec {

struct Table
{
    struct Row
    {
        std::vector<std::string> cells{};
        std::optional<Invocation> invocation{}; ///< That which made it.
    };

    std::string name{};
    std::vector<std::string> columns{};
    std::vector<Row> rows{};
    size_t rowsLeftOut = 0;
    bool isWritten = false; ///< The run has changed this buffer. A test does not tell.
};

struct Picture
{
    std::string name{}; ///< Of the output or the storage image.
    std::shared_ptr<const Texture> texture{};
    bool isTarget = true; ///< Its pixels are those of fragments.
};

struct Problem
{
    Incident incident{};
    StepRef step{}; ///< Whose code it is in.
    int line = -1;  ///< Index into that step's listing.
    std::string instruction{};
    SourceLocation source{};
};

struct Preview
{
    Moment moment{};                  ///< What really ran.
    std::optional<Message> failure{}; ///< Why nothing did, or why a test was cut short.
    bool firstRowIsTop = false;       ///< As under Vulkan.
    std::vector<Picture> pictures{};  ///< The targets, then the storage images.
    std::optional<Verdict> verdict{};
    std::vector<Probe> probes{};
    std::vector<Table> buffers{};         ///< Storage buffers and counters afterwards: a name and a value in each row.
    std::map<Stage, Table> invocations{}; ///< Of every stage but the fragment one, with their outputs or ids.
    std::vector<Problem> problems{};
    std::chrono::nanoseconds time{};
};

/// A step that cannot be executed, such as the source or machine IR, shows the nearest that can.
Preview preview(const Subject &subject, StepRef step, const Inputs &inputs, const std::stop_token &stop = {});

/// What one invocation did.
struct Trace
{
    struct Event
    {
        int line = 0;        ///< Index into the listing. A block that is entered has the line of its label, if any.
        std::string value{}; ///< Empty if the line has none.
        bool isNan = false;
    };

    Invocation invocation{};
    StepRef step{};              ///< Whose listing the lines are of.
    std::vector<Event> events{}; ///< In the order of execution. Empty if there was no such invocation.
    bool truncated = false;
    bool wasCutShort = false; ///< The run ended early, at an endless loop or a fault.
    int firstNan = -1;        ///< Index into the events.
};

Trace trace(const Subject &subject, StepRef step, const Inputs &inputs, const Invocation &invocation,
            const std::stop_token &stop = {});

} // namespace passlens::exec
