// Stands in for the parts whose folders have no target yet.
#include "compiler/intel/intel.h"
#include "compiler/ir/shader.h"
#include "compiler/spirv/spirv_to_ir.h"
#include "compiler/tgsi/tgsi.h"

namespace passlens {
#ifdef WITHOUT_spirv
Result<std::unique_ptr<Shader>> spirvToIr(const SpirvModule &, const EntryPoint &, const Specialisations &)
{
    return Diagnostic({}, Text{"", "the front end is not built"});
}
#endif
#ifdef WITHOUT_intel
Result<std::vector<Assembly>> intel::generate(const Shader &, const Profile &, StepLog &)
{
    return Diagnostic({}, Text{"", "the back end is not built"});
}
#endif
#ifdef WITHOUT_tgsi
Result<std::vector<Assembly>> tgsi::generate(const Shader &, const Profile &, StepLog &)
{
    return Diagnostic({}, Text{"", "the back end is not built"});
}
#endif
} // namespace passlens
