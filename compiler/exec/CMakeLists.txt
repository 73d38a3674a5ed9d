passlens_library(exec USES passlens_ir)
