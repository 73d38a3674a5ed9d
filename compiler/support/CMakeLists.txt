# Nettle, which libarchive brings along, has no CMake package.
find_path(NETTLE_INCLUDE_DIR nettle/base64.h REQUIRED)
find_library(NETTLE_LIBRARY nettle REQUIRED)

passlens_library(support USES fmt::fmt PRIVATE ${NETTLE_LIBRARY})
target_include_directories(passlens_support SYSTEM PRIVATE ${NETTLE_INCLUDE_DIR})
set_source_files_properties(helper_path.cpp PROPERTIES
    COMPILE_DEFINITIONS PASSLENS_HELPER_FOLDER="${PASSLENS_MESA_HOST_FOLDER}")
