find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

add_executable(page_answers page_answers.cpp)
set_target_properties(page_answers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(page_answers PRIVATE passlens_pipeline)
passlens_product_target(page_answers standard)
add_dependencies(page_answers passlens-cli)

add_test(NAME page COMMAND Python3::Interpreter -B tests/page/page_test.py WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(page PROPERTIES TIMEOUT 600
    ENVIRONMENT "PASSLENS_CLI=$<TARGET_FILE:passlens-cli>;PASSLENS_PAGE_ANSWERS=$<TARGET_FILE:page_answers>")

passlens_test(page_words USES passlens_page)
