passlens_test(draw SOURCES fake_stage.cpp USES passlens_exec)
