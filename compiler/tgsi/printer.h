#pragma once

#include "compiler/listing/listing_writer.h"

namespace passlens::tgsi {

struct Program;

Listing listProgram(const Program &program, ListingWriter::Detail detail = ListingWriter::Detail::Full);

} // namespace passlens::tgsi
