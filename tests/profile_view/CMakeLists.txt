passlens_test(profile_view USES passlens_views)
