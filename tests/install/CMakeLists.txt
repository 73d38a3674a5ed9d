add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_prefix.sh ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME help_text COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/help_text_test.py)
set_tests_properties(help_text PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_SOURCE_DIR}/scripts/reference)
