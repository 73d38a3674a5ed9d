find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

passlens_library(compare USES passlens_pipeline PRIVATE nlohmann_json::nlohmann_json Threads::Threads)
