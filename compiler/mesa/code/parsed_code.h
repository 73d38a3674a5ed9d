#pragma once

#include "compiler/listing/listing.h"

namespace passlens::mesa {

constexpr int noLine = -1;

constexpr Id idOfLine(int line)
{
    return Id(line + 1);
}

constexpr int lineOfId(Id id)
{
    return int(id) - 1;
}

/// Where a line stands in the tree of its dump. Each member is the index of a line.
struct Nesting
{
    /// What a line is to its owner.
    enum class Part : uint8_t { Body, Else, End, Block, EndBlock };

    int function = noLine; ///< The line that opens it.
    int parent = noLine;   ///< The if or loop around it.
    /// A line that says nothing of its own, such as a brace or a block's label, is the same for as long as this one is.
    int owner = noLine;
    Part part = Part::Body;
};

/// One dump by itself. Each id but a hardware register's is idOfLine() of the line that declares the thing.
struct ParsedCode
{
    Listing listing;
    std::vector<Nesting> nesting; ///< By line.
};

// These take any text. What they do not know is shown as it is.
ParsedCode parseNir(std::span<const std::string_view> lines);
ParsedCode parseGlslIr(std::span<const std::string_view> lines);
ParsedCode parseAssembly(std::span<const std::string_view> lines);

} // namespace passlens::mesa
