#pragma once

// Views include the executors' headers through this one. A member there is named `slots`, which Qt defines as a macro.
#pragma push_macro("slots")
#undef slots
#include "compiler/exec/preview/patterns.h"
#include "compiler/exec/preview/preview.h"
#include "compiler/exec/verify/check.h"
#pragma pop_macro("slots")
