vitrine_test(WindowTest WINDOW THREADED ES LINK Vitrine::Viewer Qt6::QuickTest)
target_compile_definitions(WindowTest PRIVATE VITRINE_PROGRAM="$<TARGET_FILE:vitrine>")
add_dependencies(WindowTest vitrine)
