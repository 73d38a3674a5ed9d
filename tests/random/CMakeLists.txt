passlens_test(random SOURCES execution.cpp flow_generator.cpp memory_generator.cpp program_generator.cpp stage_frames.cpp
              USES passlens_exec passlens_passes passlens_oracle)
