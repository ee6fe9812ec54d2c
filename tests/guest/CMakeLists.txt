add_executable(GuestHost Host.cpp)
set_target_properties(GuestHost PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(GuestHost PRIVATE Vitrine::Qml)
vitrine_target(GuestHost)

vitrine_test(GuestTest WINDOW LINK Qt6::Quick)
target_compile_definitions(GuestTest PRIVATE HOST_PROGRAM="$<TARGET_FILE:GuestHost>")
add_dependencies(GuestTest GuestHost VitrineQmlplugin)
