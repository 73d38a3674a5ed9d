passlens_library(exec USES passlens_pipeline PRIVATE passlens_spirv passlens_tgsi)

# A shader sees neither errno nor floating-point traps, and without them loops over lanes can use vector instructions.
target_compile_options(passlens_exec PRIVATE -fno-math-errno -fno-trapping-math)
# Its functions that pass vectors are private to it, so it does not matter how a vector is passed.
set_source_files_properties(eu/packed.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)
