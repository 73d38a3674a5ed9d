file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
# passlens_input needs this program, so this cannot link that.
set(shared ${PROJECT_SOURCE_DIR}/compiler/input/host)
add_executable(passlens-library-host ${sources} ${shared}/socket.cpp ${shared}/spirv_tasks.cpp)
target_link_libraries(passlens-library-host PRIVATE
    glslang::SPIRV glslang::glslang glslang::glslang-default-resource-limits SPIRV-Tools-opt mimalloc)
passlens_product_target(passlens-library-host standard)
set_target_properties(passlens-library-host PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${PASSLENS_MESA_HOST_FOLDER})

# The tests are in tests/bin.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
file(CREATE_LINK ../libexec ${PROJECT_BINARY_DIR}/tests/libexec SYMBOLIC)
