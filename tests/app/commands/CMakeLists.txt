vitrine_test(CommandsTest)
target_compile_definitions(CommandsTest PRIVATE VITRINE_PROGRAM="$<TARGET_FILE:vitrine>")
add_dependencies(CommandsTest vitrine)
