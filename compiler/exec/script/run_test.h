#pragma once

#include "compiler/exec/script/run_on.h"
#include "compiler/exec/script/script.h"

namespace passlens::exec {

struct TestOutcome
{
    Verdict verdict{};
    Message code{}; ///< The step or the width on which it failed, where there are several.
};

/// Judges a .shader_test. `compilation` is that of the file alone, and may have failed.
TestOutcome runTest(const SourceFile &file, const Compilation &compilation, RunOn on);

/// `pass`, `fail: why` or `skip: why`, on one line and in English.
std::string toString(const TestOutcome &outcome);

} // namespace passlens::exec
