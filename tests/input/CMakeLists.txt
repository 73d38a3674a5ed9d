passlens_test(input USES passlens_input)
