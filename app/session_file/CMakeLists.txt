find_package(PNG REQUIRED)
find_package(tomlplusplus REQUIRED)

passlens_library(session_file USES passlens_options passlens_exec PRIVATE PNG::PNG tomlplusplus::tomlplusplus)
