add_library(passlens_plan_trials STATIC mutations.cpp orders.cpp verdict.cpp)
target_link_libraries(passlens_plan_trials PUBLIC passlens_compare passlens_exec)
passlens_product_target(passlens_plan_trials standard)

foreach(name ir_text plan_edits shuffle)
    passlens_test(${name} USES passlens_plan_trials)
endforeach()
