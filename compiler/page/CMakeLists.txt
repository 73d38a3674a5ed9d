passlens_library(page USES passlens_pipeline)
