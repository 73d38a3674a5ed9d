passlens_test(passes USES passlens_passes passlens_exec)
