# CPack runs this on the staged files, to make of an installation what Debian's policy asks for.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/passlens)

# Debian's zsh reads site-functions only under /usr/local.
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

file(READ ${doc}/LICENSE licence)
configure_file(${CMAKE_CURRENT_LIST_DIR}/copyright.in ${doc}/copyright @ONLY NO_SOURCE_PERMISSIONS)
# These libraries are compiled in, so their notices go with the programs.
foreach(package glslang-dev spirv-tools spirv-headers libcli11-dev nlohmann-json3-dev)
    configure_file(/usr/share/doc/${package}/copyright ${doc}/compiled-in/${package}/copyright COPYONLY)
endforeach()

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(${CMAKE_CURRENT_LIST_DIR}/changelog.in ${doc}/changelog @ONLY NO_SOURCE_PERMISSIONS)
execute_process(COMMAND gzip -9n ${doc}/changelog COMMAND_ERROR_IS_FATAL ANY)
