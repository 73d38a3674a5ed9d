#include "compiler/input/ir/read_ir_text.h"

#include "compiler/input/ir/read_ir.h"

namespace passlens {

std::vector<Diagnostic> readIrText(const SourceFile &file, SpirvModule &module)
{
    ReadIr read = readIr(file.bytes);
    if (read.shader) {
        module.irText = file.bytes;
        module.api = read.shader->info().openGl ? Api::OpenGl : Api::Vulkan;
        module.entryPoints = {{read.shader->stage(), read.shader->entryPoint()->name()}};
        module.allEntryPoints = module.entryPoints;
    }
    return std::move(read.errors);
}

} // namespace passlens
