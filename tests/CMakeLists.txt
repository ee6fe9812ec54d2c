find_package(Qt6 REQUIRED COMPONENTS Network Test QuickTest)

# Qt defines each test's folder as a macro, which would keep tests from sharing one precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# Tests spend their time in the libraries, so they are built for a quick compile.
add_compile_options(-O0)

vitrine_sources(support_sources support)
add_library(TestSupport STATIC ${support_sources})
target_include_directories(TestSupport PUBLIC support)
# QTest's header looks for Qt Network, which Qt3D brings in; the precompiled header must agree in every test.
target_link_libraries(TestSupport PUBLIC Vitrine::Asset Qt6::Test Qt6::Network)
vitrine_target(TestSupport PCH ${VITRINE_PCH_ASSET} <QTest> <QTemporaryDir> <QSignalSpy>)

# vitrine_test(<Name> [WINDOW] [SOURCES <file>...] [LINK <library>...]) builds <Name>.cpp as a test.
# A test runs with no display; a WINDOW test gets an X server of its own.
function(vitrine_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WINDOW" "" "SOURCES;LINK")
    add_executable(${name} ${name}.cpp ${arg_SOURCES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${name} PRIVATE TestSupport ${arg_LINK})
    vitrine_target(${name})
    target_precompile_headers(${name} REUSE_FROM TestSupport)
    if(arg_WINDOW)
        add_test(NAME ${name} COMMAND xvfb-run -a -s "-screen 0 2560x1440x24" $<TARGET_FILE:${name}>)
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK xvfb)
    else()
        add_test(NAME ${name} COMMAND ${name})
    endif()
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        ENVIRONMENT_MODIFICATION "DISPLAY=unset:;WAYLAND_DISPLAY=unset:;QT_QPA_PLATFORM=unset:;\
XDG_CACHE_HOME=set:${PROJECT_BINARY_DIR}/tests/cache;XDG_CONFIG_HOME=set:${PROJECT_BINARY_DIR}/tests/config;\
QML_IMPORT_PATH=set:${QT_QML_OUTPUT_DIRECTORY}")
endfunction()

vitrine_add_subfolders(.)
