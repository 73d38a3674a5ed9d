#pragma once

#include "compiler/exec/preview/preview.h"

namespace passlens::exec {

/// With its own index, if it is an array.
std::string elementName(const NumberInfo &number, uint32_t element);

/// One for each storage buffer and each buffer of counters.
std::vector<Table> tabulateBuffers(const Reflection &reflection, const Resources &resources);
Table tabulateWorkgroups(const ShaderInfo &info, uint32_t invocations);

/// Lists the vertices that one stage makes.
class VertexTable
{
public:
    explicit VertexTable(const Shader &shader);

    void add(const Invocation &invocation, const Varyings &vertex);
    /// Without the columns of outputs that no vertex has.
    Table take();

private:
    std::vector<VaryingInfo> m_outputs;
    Table m_table;
};

} // namespace passlens::exec
