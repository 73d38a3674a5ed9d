passlens_library(ir USES passlens_listing)
