#pragma once

#include <QList>

namespace passlens {

class Panel;
struct Panels;

enum class PanelLayout : uint8_t { Standard, Debugging, Teaching };

/// The width that the panels share, and that of a digit, in pixels.
struct Room
{
    int width;
    int digit;

    int percentFor(int digits) const { return 100 * digits * digit / width; }
    bool isWide() const { return percentFor(200) < 100; }
};

struct Column
{
    int widthPercent = 0;
    /// From the top, each with its percentage of the height. One with 0 is hidden until it is asked for.
    std::vector<std::pair<Panel *, int>> cells;
};

/// Tabs behind a panel. Those that have a place by then keep it.
struct Stack
{
    Panel *front;
    QList<Panel *> behind;
    bool isShown = true;
};

/// A place for every panel.
struct Arrangement
{
    std::vector<Column> columns;
    std::vector<Stack> stacks;
};

Arrangement arrangementOf(PanelLayout layout, const Panels &panels, Room room);
/// For teaching, while the IR needs more than a column.
Arrangement arrangementWithWideIr(const Panels &panels, Room room);
Arrangement arrangementForComparison(const Panels &panels, Room room);
Arrangement arrangementForLog(const Panels &panels, Room room, bool comparing);

} // namespace passlens
