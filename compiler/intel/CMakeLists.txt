passlens_library(intel USES passlens_listing PRIVATE passlens_ir passlens_profile fmt::fmt)
