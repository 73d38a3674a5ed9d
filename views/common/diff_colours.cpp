#include "views/common/diff_colours.h"

#include "views/common/projector.h"
#include "views/common/theme.h"

namespace passlens {

/// Equal washes of green and red are one colour to a deuteranope. These also differ in lightness and in yellow.
DiffColours diffColours()
{
    if (theme().dark) {
        return isProjecting() ? DiffColours{0x0c3a28, 0x6c0800, 0x085424, 0x901400}
                              : DiffColours{0x173323, 0x580e04, 0x164e2a, 0x801c0c};
    }
    return isProjecting() ? DiffColours{0xb9ff97, 0xffdbd3, 0x70dc60, 0xffb4a8}
                          : DiffColours{0xd4ffcc, 0xfbd8d1, 0x90e888, 0xffc5b0};
}

} // namespace passlens
