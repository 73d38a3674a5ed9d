find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

add_test(NAME check_folders COMMAND Python3::Interpreter -B tests/scripts/check_folders_test.py
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
