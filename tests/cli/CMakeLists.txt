passlens_test(cli)
add_dependencies(cli_test passlens-cli)
target_include_directories(cli_test PRIVATE ${PROJECT_SOURCE_DIR})

# passlens-cli with one pass that throws. Its folder, like bin, stands beside libexec.
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
add_executable(throwing-cli throwing_pass.cpp $<TARGET_OBJECTS:passlens-cli>)
get_target_property(libraries passlens-cli LINK_LIBRARIES)
target_link_libraries(throwing-cli PRIVATE ${libraries})
set_target_properties(throwing-cli PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(cli_test throwing-cli)
