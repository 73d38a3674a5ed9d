add_library(passlens_oracle STATIC environment.cpp interpreter.cpp memory.cpp stand_in_texture.cpp)
target_link_libraries(passlens_oracle PUBLIC passlens_ir)
passlens_use_prelude(passlens_oracle standard)

passlens_test(interpreter USES passlens_oracle)
