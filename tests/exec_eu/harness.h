#pragma once

#include "compiler/exec/eu/eu_executor.h"

#include <QStringList>

/// "LINE: text", or nothing.
QString textOf(const std::optional<passlens::Diagnostic> &error);

/// What `iga64 -d` makes of the code, after the code's own heading. `options` are the assembler's.
std::string disassembled(const std::string &assembly, const QString &platform = "9", const QStringList &options = {});

/// A compute thread of `width` channels. Before the body, r2 has each channel's number; after it, each channel stores
/// r10 to its word of storage buffer 0. A semicolon and a space end a line of the body.
std::string computeCode(const QString &body, unsigned width = 8);
/// The index of the body's first line.
constexpr int firstBodyLine = 7;

/// One workgroup of some code, with a buffer of 16 words that is also the global memory.
struct Dispatch
{
    explicit Dispatch(const std::string &code, passlens::exec::RunSettings settings = {});

    /// Each as "LINE: text", with lines from 1.
    QString incidents() const;

    passlens::exec::Monitor monitor;
    passlens::exec::Buffer words = passlens::exec::Buffer(16);
    QString refusal;
};
