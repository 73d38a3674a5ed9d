passlens_test(exec_eu SOURCES harness.cpp random_instruction.cpp USES passlens_exec)
passlens_test(eu_validator SOURCES harness.cpp USES passlens_exec)
