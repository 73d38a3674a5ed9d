find_package(tomlplusplus REQUIRED)

# The profiles are built in, so that the programs work from any folder.
file(GLOB profiles CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/profiles/*.toml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${profiles})
list(TRANSFORM profiles REPLACE "^.*/(.*)\\.toml$" "\\1" OUTPUT_VARIABLE names)
list(SORT names COMPARE NATURAL)
set(rows "")
foreach(name ${names})
    file(READ ${PROJECT_SOURCE_DIR}/resources/profiles/${name}.toml text)
    string(APPEND rows "{\"${name}\", R\"toml(${text})toml\"},\n")
endforeach()
file(CONFIGURE OUTPUT built_in_profiles.inc CONTENT "@rows@" @ONLY)

passlens_library(profile USES passlens_support PRIVATE tomlplusplus::tomlplusplus)
target_include_directories(passlens_profile PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
