passlens_test(interpreter USES passlens_exec)
