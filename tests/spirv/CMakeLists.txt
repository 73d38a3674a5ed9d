find_package(SPIRV-Tools REQUIRED)
find_package(SPIRV-Tools-opt REQUIRED)

passlens_test(spirv
    SOURCES harness.cpp random_program.cpp arithmetic_cases.cpp control_flow_cases.cpp memory_cases.cpp
            wide_cases.cpp pointer_cases.cpp interface_cases.cpp stage_cases.cpp opengl_cases.cpp
            operand_cases.cpp refusal_cases.cpp spirv_test.h
    USES passlens_spirv passlens_oracle SPIRV-Tools-opt)
