#include "tests/spirv/spirv_test.h"

#include <QTest>

QTEST_APPLESS_MAIN(SpirvTest)
