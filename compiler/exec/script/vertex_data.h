#pragma once

#include "compiler/exec/script/script.h"

namespace passlens::exec::script {

/// The [vertex data] section.
struct VertexData
{
    struct Column
    {
        std::string name{}; ///< Or a location.
        uint32_t matrixColumn = 0;
        uint32_t wordsEach = 0;
        std::vector<uint32_t> words{}; ///< Row by row, as the shader is to read them.
    };

    /// Gives what is wrong with the section, if anything is.
    std::optional<Verdict> read(const ShaderTest::Lines &lines);
    /// Writes the rows from `first` into the vertices. Gives the name of a column that no attribute has.
    std::optional<std::string> fetch(std::span<const VaryingInfo> attributes, uint32_t first,
                                     std::span<Varyings> vertices) const;

    std::vector<Column> columns{};
    uint32_t rows = 0;
};

} // namespace passlens::exec::script
