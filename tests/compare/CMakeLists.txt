passlens_test(capabilities USES passlens_compare)
passlens_test(compare USES passlens_compare)
