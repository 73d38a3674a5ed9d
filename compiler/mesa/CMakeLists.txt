find_package(LibArchive REQUIRED)
find_package(LibLZMA REQUIRED)

passlens_library(mesa USES passlens_listing PRIVATE LibArchive::LibArchive LibLZMA::LibLZMA)
