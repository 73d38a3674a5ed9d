passlens_library(exec USES passlens_pipeline PRIVATE passlens_tgsi)
