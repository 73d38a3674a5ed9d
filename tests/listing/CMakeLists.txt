passlens_test(listing USES passlens_listing)
