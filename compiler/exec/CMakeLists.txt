# A shader sees neither errno nor floating-point traps, and without them loops over lanes can use vector instructions.
passlens_prelude(exec OPTIONS -fno-math-errno -fno-trapping-math)
passlens_library(exec PRELUDE exec USES passlens_pipeline PRIVATE passlens_spirv passlens_tgsi)

# No vector is passed from one file to another, so it does not matter how one is passed.
set_source_files_properties(eu/packed.cpp eu/packed_wide.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)
