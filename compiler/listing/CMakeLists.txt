passlens_library(listing USES passlens_support)
