add_library(passlens_tgsi_rig STATIC rig.cpp)
target_link_libraries(passlens_tgsi_rig PUBLIC passlens_exec)

passlens_test(exec_tgsi USES passlens_tgsi_rig passlens_tgsi)

add_executable(run_tgsi run_tgsi.cpp)
set_target_properties(run_tgsi PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(run_tgsi PRIVATE passlens_tgsi_rig fmt::fmt)
