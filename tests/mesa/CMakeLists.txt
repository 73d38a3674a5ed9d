find_package(LibArchive REQUIRED)

passlens_test(mesa_log USES passlens_mesa LibArchive::LibArchive)
passlens_test(mesa_matching USES passlens_mesa)
passlens_test(mesa_registers USES passlens_mesa)
passlens_test(mesa_compare USES passlens_compare)
