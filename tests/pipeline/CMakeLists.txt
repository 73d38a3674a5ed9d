passlens_test(pipeline SOURCES agreement.cpp USES passlens_pipeline passlens_passes passlens_exec)
passlens_test(link SOURCES agreement.cpp USES passlens_pipeline passlens_exec)
