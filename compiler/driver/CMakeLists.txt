find_package(nlohmann_json REQUIRED)

passlens_library(driver USES passlens_input passlens_mesa passlens_profile PRIVATE passlens_spirv nlohmann_json::nlohmann_json)
if(TARGET passlens-mesa-host)
    add_dependencies(passlens_driver passlens-mesa-host)
endif()
