find_package(Threads REQUIRED)
find_package(SPIRV-Headers REQUIRED)
find_package(SPIRV-Tools REQUIRED)
find_package(SPIRV-Tools-opt REQUIRED)
find_package(SPIRV-Tools-link REQUIRED)
find_package(glslang REQUIRED)

passlens_library(input
    USES passlens_listing SPIRV-Headers::SPIRV-Headers
    PRIVATE passlens_ir glslang::SPIRV glslang::glslang glslang::glslang-default-resource-limits SPIRV-Tools-opt
        fmt::fmt)
