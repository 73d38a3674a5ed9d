passlens_library(analysis USES passlens_ir)
