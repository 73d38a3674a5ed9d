find_package(Threads REQUIRED)
find_package(SPIRV-Headers REQUIRED)
find_package(SPIRV-Tools REQUIRED)
find_package(SPIRV-Tools-opt REQUIRED)
find_package(SPIRV-Tools-link REQUIRED)
find_package(glslang REQUIRED)

passlens_library(input
    USES passlens_listing SPIRV-Headers::SPIRV-Headers
    PRIVATE passlens_ir SPIRV-Tools-static fmt::fmt)
# Only the host links glslang. The library reads its version from a header.
target_include_directories(passlens_input SYSTEM PRIVATE $<TARGET_PROPERTY:glslang::glslang,INTERFACE_INCLUDE_DIRECTORIES>)

add_subdirectory(${PROJECT_SOURCE_DIR}/app/library_host ${PROJECT_BINARY_DIR}/app/library_host)
add_dependencies(passlens_input passlens-library-host)
