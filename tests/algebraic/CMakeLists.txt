passlens_test(algebraic SOURCES numbers.cpp USES passlens_passes)
passlens_test(wide_lowering SOURCES numbers.cpp USES passlens_passes passlens_oracle)
