#include "compiler/exec/preview/tables.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace passlens::exec {
namespace {

constexpr size_t maxRows = 4096;

/// Null if the table is full.
Table::Row *addRow(Table &table)
{
    if (table.rows.size() < maxRows)
        return &table.rows.emplace_back();
    ++table.rowsLeftOut;
    return nullptr;
}

} // namespace

std::string elementName(const NumberInfo &number, uint32_t element)
{
    return number.isArray ? fmt::format("{}[{}]", number.name, element) : number.name;
}

std::vector<Table> tabulateBuffers(const Reflection &reflection, const Resources &resources)
{
    std::map<uint32_t, Table> tables;
    for (const NumberInfo &number : reflection.numbers) {
        const NumberInfo::Place &place = number.places.front();
        if (reflection.buffers[place.buffer].kind < BufferInfo::Kind::Storage ||
            place.buffer >= resources.buffers.size())
            continue;
        Table &table = tables[place.buffer];
        table.name = reflection.buffers[place.buffer].name;
        const uint32_t each = number.rows * number.columns;
        const size_t bytes = resources.buffers[place.buffer]->size() * 4;
        for (uint32_t element = 0; element < number.elements && place.byteOf(element, 0, 0) < bytes; ++element) {
            Table::Row *row = addRow(table);
            std::vector<std::string> scalars;
            for (uint32_t i = 0; row && i < each; ++i)
                scalars.push_back(numberText(number.base, resources.scalar(number, element * each + i)));
            if (row)
                row->cells = {elementName(number, element), fmt::format("{}", fmt::join(scalars, ", "))};
        }
    }
    std::vector<Table> list;
    for (auto &entry : tables)
        list.push_back(std::move(entry.second));
    return list;
}

Table tabulateWorkgroups(const ShaderInfo &info, uint32_t invocations)
{
    Table table{std::string(stageSuffix(Stage::Compute)), {"gl_LocalInvocationIndex", "gl_LocalInvocationID"}};
    const auto [width, height, depth] = info.workgroupSize;
    for (uint32_t index = 0; index < std::min<size_t>(invocations, maxRows); ++index) {
        const uint32_t local = index % (width * height * depth);
        table.rows.push_back({{std::to_string(local), fmt::format("{}, {}, {}", local % width, local / width % height,
                                                                  local / width / height)},
                              Invocation{Stage::Compute, index}});
    }
    table.rowsLeftOut = invocations - table.rows.size();
    return table;
}

VertexTable::VertexTable(const Shader &shader)
    : m_outputs(listVaryings(shader, Mode::ShaderOut)), m_table{std::string(stageSuffix(shader.stage()))}
{
    for (const VaryingInfo &output : m_outputs)
        m_table.columns.push_back(output.name);
}

Table VertexTable::take()
{
    for (auto column = std::ssize(m_table.columns) - 1; column >= 0; --column) {
        if (std::ranges::any_of(m_table.rows, [&](const Table::Row &row) { return !row.cells[column].empty(); }))
            continue;
        m_table.columns.erase(m_table.columns.begin() + column);
        for (Table::Row &row : m_table.rows)
            row.cells.erase(row.cells.begin() + column);
    }
    return std::move(m_table);
}

void VertexTable::add(const Invocation &invocation, const Varyings &vertex)
{
    Table::Row *row = addRow(m_table);
    if (!row)
        return;
    row->invocation = invocation;
    for (const VaryingInfo &output : m_outputs) {
        std::vector<std::string> scalars;
        bool isWritten = false;
        for (uint32_t i = 0; i < output.components; ++i) {
            const std::optional<uint64_t> bits = output.readFrom(vertex, i);
            isWritten |= bits.has_value();
            scalars.push_back(bits ? numberText(output.base, *bits) : "-");
        }
        row->cells.push_back(isWritten ? fmt::format("{}", fmt::join(scalars, ", ")) : "");
    }
}

} // namespace passlens::exec
