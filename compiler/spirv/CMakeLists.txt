passlens_library(spirv USES passlens_input passlens_ir)
