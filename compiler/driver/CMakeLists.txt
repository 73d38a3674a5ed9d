find_package(nlohmann_json REQUIRED)

passlens_library(driver USES passlens_input passlens_mesa passlens_profile PRIVATE passlens_spirv nlohmann_json::nlohmann_json)
target_compile_definitions(passlens_driver PRIVATE PASSLENS_MESA_HOST_FOLDER="${PASSLENS_MESA_HOST_FOLDER}")
if(TARGET passlens-mesa-host)
    add_dependencies(passlens_driver passlens-mesa-host)
endif()
