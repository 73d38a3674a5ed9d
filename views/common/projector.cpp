#include "views/common/projector.h"

#include "views/common/theme.h"

namespace passlens {
namespace {

bool projectorIsOn = false;

} // namespace

bool isProjecting()
{
    return projectorIsOn;
}

void setProjecting(bool projecting)
{
    if (std::exchange(projectorIsOn, projecting) != projecting)
        Appearance::instance().setDark(theme().dark);
}

} // namespace passlens
