# Gives a target of the product its include path.
function(passlens_product_target target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()

# passlens_library(NAME [USES target...] [PRIVATE target...])
# Makes passlens_NAME from every source file in and below the current folder.
function(passlens_library name)
    cmake_parse_arguments(ARG "" "" "USES;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(passlens_${name} STATIC ${sources})
    target_link_libraries(passlens_${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
    passlens_product_target(passlens_${name})
endfunction()

# passlens_test(NAME [SOURCES file...] USES target...)
# Makes the Qt Test program NAME_test, from NAME_test.cpp and SOURCES, and the CTest entry NAME.
function(passlens_test name)
    cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
    add_executable(${name}_test ${name}_test.cpp ${ARG_SOURCES})
    set_target_properties(${name}_test PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${name}_test PRIVATE Qt6::Test ${ARG_USES})
    # Tests run in the checkout's root, and name their data relative to it.
    add_test(NAME ${name} COMMAND ${name}_test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 600)
endfunction()
