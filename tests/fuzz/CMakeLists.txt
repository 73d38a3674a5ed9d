if(NOT PASSLENS_WINDOW)
    return()
endif()

# The window's parsers are compiled again, so that the fuzzer does not wait for all the views.
set(window_parsers views/lessons/lesson.cpp views/lessons/scene.cpp views/graph/scene/dot_format.cpp
    app/recovery/work_record.cpp)
list(TRANSFORM window_parsers PREPEND ${PROJECT_SOURCE_DIR}/)
file(GLOB targets CONFIGURE_DEPENDS targets/*)
add_library(passlens_fuzz_targets STATIC targets.cpp ${targets} ${window_parsers})
target_link_libraries(passlens_fuzz_targets PUBLIC Qt6::Widgets
    PRIVATE passlens_compare passlens_passes passlens_session_file passlens_spirv)
passlens_product_target(passlens_fuzz_targets window)

passlens_test(findings USES passlens_fuzz_targets Qt6::Widgets)

if(NOT PASSLENS_SANITIZE STREQUAL address)
    return()
endif()

add_executable(fuzzer fuzzer.cpp mutator.cpp)
target_link_libraries(fuzzer PRIVATE passlens_fuzz_targets fmt::fmt)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# What -fsanitize=fuzzer-no-link stands for. With that name, a source could not share the others' prelude.
set(coverage -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)

# Makes these sources of a library tell the fuzzer which branches an input takes. The rest would only distract it.
function(guide_fuzzer library)
    get_target_property(folder passlens_${library} SOURCE_DIR)
    list(TRANSFORM ARGN PREPEND ${folder}/)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    set_property(SOURCE ${sources} TARGET_DIRECTORY passlens_${library} APPEND PROPERTY COMPILE_OPTIONS ${coverage})
endfunction()

foreach(library support profile input spirv mesa session_file)
    guide_fuzzer(${library} *.cpp)
endforeach()
guide_fuzzer(ir parser.cpp scanner.cpp syntax.cpp printer.cpp validator.cpp check_types.cpp)
guide_fuzzer(passes pattern.cpp rule_types.cpp user_rules.cpp pass_options.cpp)
guide_fuzzer(driver read_report.cpp find_driver.cpp)
guide_fuzzer(intel report/heading.cpp)
guide_fuzzer(pipeline edit_syntax.cpp edited_plan.cpp compilation.cpp lasting_steps.cpp)
guide_fuzzer(compare corpus.cpp)
guide_fuzzer(exec script/*.cpp preview/inputs.cpp tgsi/parse*.cpp tgsi/decoder.cpp
    eu/parse*.cpp eu/validat*.cpp eu/code.cpp eu/heading.cpp eu/request.cpp eu/urb_mismatch.cpp)
set_property(SOURCE ${window_parsers} APPEND PROPERTY COMPILE_OPTIONS ${coverage})
