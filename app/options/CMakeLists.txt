find_package(CLI11 REQUIRED)

passlens_library(options USES passlens_pipeline CLI11::CLI11)
target_compile_definitions(passlens_options PUBLIC PASSLENS_VERSION="${PROJECT_VERSION}")
