passlens_test(exec_ir SOURCES exec_ir_test.h check_cases.cpp preview_cases.cpp USES passlens_exec)
