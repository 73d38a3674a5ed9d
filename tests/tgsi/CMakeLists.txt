passlens_test(tgsi SOURCES random_program.cpp USES passlens_tgsi passlens_profile passlens_exec)
