vitrine_test(ReviewTest LINK Vitrine::Pipeline)
vitrine_test(OptimizeTest LINK Vitrine::Pipeline)
target_compile_definitions(OptimizeTest PRIVATE VITRINE_PROGRAM="$<TARGET_FILE:vitrine>")
add_dependencies(OptimizeTest vitrine)
