find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(passlens-cli ${sources})
target_link_libraries(passlens-cli PRIVATE
    passlens_session_file passlens_compare passlens_exec passlens_follow passlens_page nlohmann_json::nlohmann_json Threads::Threads
    mimalloc)
passlens_product_target(passlens-cli standard)
