passlens_test(follow USES passlens_follow)
