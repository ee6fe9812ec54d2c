vitrine_format(yaml FUNCTION importYaml EXTENSIONS yaml yml)

# The target has a namespace from yaml-cpp 0.8 on.
find_package(yaml-cpp REQUIRED GLOBAL)
target_link_libraries(VitrineImporters PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
