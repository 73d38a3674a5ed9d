#pragma once

#include "compiler/listing/listing.h"
#include "compiler/support/result.h"

#include <array>
#include <limits>
#include <map>
#include <stop_token>

namespace passlens::page {

/// In pixels from the top left corner.
struct Layout
{
    std::array<int, 2> size{};
    std::vector<std::array<int, 4>> boxes{}; ///< By block: left, top, width and height.
    std::vector<std::vector<int>> routes{};  ///< By block and then by edge: x and y of each point of a cubic spline.
};

/// Lays out control-flow graphs with Graphviz, once for each shape. Graphviz is told no text of the user's.
class Layouts
{
public:
    /// An index into all(). The listing must have blocks.
    int add(const Listing &listing, const std::stop_token &stop);
    /// Each is a layout, or says why there is none.
    const std::vector<Result<Layout>> &all() const { return m_layouts; }
    /// Each of those reasons, once.
    const std::vector<Diagnostic> &warnings() const { return m_warnings; }

private:
    struct Shape;

    Result<Layout> layOut(const Shape &shape, const std::stop_token &stop);

    std::map<std::string, int> m_indexOfInput;
    std::vector<Result<Layout>> m_layouts;
    std::vector<Diagnostic> m_warnings;
    size_t m_slowSize = std::numeric_limits<size_t>::max(); ///< The fewest blocks with which Graphviz ran out of time.
};

} // namespace passlens::page
