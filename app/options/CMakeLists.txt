find_package(CLI11 REQUIRED)
find_package(PNG REQUIRED)
find_package(tomlplusplus REQUIRED)

passlens_library(options USES passlens_pipeline passlens_exec CLI11::CLI11 PRIVATE PNG::PNG tomlplusplus::tomlplusplus)
target_compile_definitions(passlens_options PUBLIC PASSLENS_VERSION="${PROJECT_VERSION}")
