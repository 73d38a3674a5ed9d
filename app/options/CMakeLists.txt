find_package(CLI11 REQUIRED)
find_package(PNG REQUIRED)
find_package(tomlplusplus REQUIRED)

# Nettle, which libarchive brings along, has no CMake package.
find_path(NETTLE_INCLUDE_DIR nettle/base64.h REQUIRED)
find_library(NETTLE_LIBRARY nettle REQUIRED)

passlens_library(options USES passlens_pipeline passlens_exec CLI11::CLI11
    PRIVATE PNG::PNG tomlplusplus::tomlplusplus ${NETTLE_LIBRARY})
target_include_directories(passlens_options SYSTEM PRIVATE ${NETTLE_INCLUDE_DIR})
target_compile_definitions(passlens_options PUBLIC PASSLENS_VERSION="${PROJECT_VERSION}")
