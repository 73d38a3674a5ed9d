#include "compiler/exec/eu/eu_executor.h"

#include "compiler/exec/eu/dispatcher.h"

namespace passlens::exec {

Result<std::unique_ptr<StageExecutor>> loadEu(std::string_view text)
{
    Result<eu::Code> code = eu::Code::load(text);
    if (!code)
        return code.error();
    return std::unique_ptr<StageExecutor>(std::make_unique<eu::Dispatcher>(std::move(*code)));
}

} // namespace passlens::exec
