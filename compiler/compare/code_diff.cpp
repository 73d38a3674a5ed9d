#include "compiler/compare/code_diff.h"
