vitrine_test(ExamplesTest WINDOW THREADED ES)
target_compile_definitions(ExamplesTest PRIVATE EXAMPLES_FOLDER="${PROJECT_BINARY_DIR}/examples/bin")
add_dependencies(ExamplesTest cluster custom-material embedded-model two-scenes village windmill)
