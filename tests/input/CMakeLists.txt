passlens_test(input USES passlens_input)
passlens_test(languages USES passlens_input)
passlens_test(host USES passlens_input)
