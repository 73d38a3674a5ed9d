passlens_test(exec_texture USES passlens_exec)
