passlens_test(intel SOURCES helpers.cpp report_cases.cpp USES passlens_exec passlens_intel passlens_pipeline)
passlens_test(intel_behaviour SOURCES helpers.cpp random_shader.cpp simulator.cpp
              USES passlens_intel passlens_oracle passlens_profile)
