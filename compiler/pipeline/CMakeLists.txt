passlens_library(pipeline
    USES passlens_driver passlens_input passlens_profile passlens_ir passlens_mesa
    PRIVATE passlens_spirv passlens_passes passlens_intel passlens_tgsi)
