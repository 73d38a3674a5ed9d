passlens_test(driver USES passlens_compare)
passlens_test(real_driver USES passlens_compare)
if(TARGET passlens-mesa-host)
    # It has the name and the place that the real library has in a build of Mesa.
    add_library(fake_driver MODULE fake_driver.cpp)
    target_include_directories(fake_driver SYSTEM PRIVATE ${VULKAN_INCLUDE_DIR} ${DRM_INCLUDE_DIR} ${XF86DRM_INCLUDE_DIR})
    target_compile_options(fake_driver PRIVATE -Wno-missing-field-initializers)
    if(PASSLENS_SANITIZE) # The host, which loads it, has no sanitizers.
        target_compile_options(fake_driver PRIVATE -fno-sanitize=all)
        target_link_options(fake_driver PRIVATE -fno-sanitize=all)
        set_property(TARGET fake_driver PROPERTY LINK_LIBRARIES "")
    endif()
    set_target_properties(fake_driver PROPERTIES OUTPUT_NAME vulkan_intel
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin/fake-mesa/src/intel/vulkan)
    add_dependencies(driver_test fake_driver)
endif()
