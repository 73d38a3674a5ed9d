passlens_library(exec USES passlens_pipeline PRIVATE passlens_spirv passlens_tgsi)

# A shader sees neither errno nor floating-point traps, and without them loops over lanes can use vector instructions.
target_compile_options(passlens_exec PRIVATE -fno-math-errno -fno-trapping-math)
# No vector is passed from one file to another, so it does not matter how one is passed.
set_source_files_properties(eu/packed.cpp eu/packed_wide.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)
