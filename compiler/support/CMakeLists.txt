passlens_library(support USES fmt::fmt)
