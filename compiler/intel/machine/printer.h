#pragma once

#include "compiler/intel/machine/history.h"
#include "compiler/listing/listing_writer.h"

namespace passlens::intel {

/// Writes iga64's syntax, which the earlier phases extend with virtual registers and abstract messages. It reads the
/// program's target, code, provenance, arguments and scratch size. Each line of `heading` becomes a comment at the top.
Listing listProgram(const Program &program, std::span<const std::string> heading, Language language,
                    ListingWriter::Detail detail = ListingWriter::Detail::Full);

/// What the tokens of a register name. None for an operand that holds no value.
Ref refOf(const Operand &operand);

} // namespace passlens::intel
