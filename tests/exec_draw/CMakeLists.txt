passlens_test(draw SOURCES fake_stage.cpp USES passlens_exec)
target_compile_definitions(draw_test PRIVATE QT_NO_KEYWORDS) # Varyings has a member called slots.
