passlens_test(analysis USES passlens_analysis)
