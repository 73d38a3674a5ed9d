passlens_test(exec_script USES passlens_exec)
