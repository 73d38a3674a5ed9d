#include "app/mesa_host/notes.h"

#include "compiler/support/child_process.h"

#include <cstdio>

#include <unistd.h>

namespace passlens::driver {

void note(Note kind, std::string_view text)
{
    dprintf(notesDescriptor, "%c%.*s%c", char(kind), int(text.size()), text.empty() ? "" : text.data(), '\0');
}

void endWith(Note kind, std::string_view text)
{
    std::fflush(nullptr);
    note(kind, text);
    _exit(kind == Note::Done ? 0 : 1);
}

} // namespace passlens::driver
