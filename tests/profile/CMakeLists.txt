passlens_test(profile USES passlens_profile)
