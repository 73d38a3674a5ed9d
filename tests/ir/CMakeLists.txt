passlens_test(ir USES passlens_ir)
passlens_test(validator USES passlens_ir)
