passlens_test(pipeline SOURCES agreement.cpp USES passlens_pipeline passlens_passes passlens_oracle)
passlens_test(link SOURCES agreement.cpp USES passlens_pipeline passlens_oracle)
passlens_test(glsl_rules USES passlens_pipeline)
