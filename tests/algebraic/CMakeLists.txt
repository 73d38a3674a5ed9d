passlens_test(algebraic SOURCES numbers.cpp USES passlens_passes)
passlens_test(wide_lowering SOURCES lowered_opcode.cpp numbers.cpp USES passlens_pipeline passlens_passes passlens_oracle)
