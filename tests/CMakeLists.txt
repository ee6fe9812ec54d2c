find_package(Qt6 REQUIRED COMPONENTS Network Test QuickTest)
find_package(ZLIB REQUIRED)

# Qt defines each test's folder as a macro, which would keep tests from sharing one precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# Tests spend their time in the libraries, so they are built for a quick compile.
add_compile_options(-O0)

vitrine_sources(support_sources support)
add_library(TestSupport STATIC ${support_sources})
target_include_directories(TestSupport PUBLIC support)
# QTest's header looks for Qt Network, which Qt3D brings in; the precompiled header must agree in every test.
target_link_libraries(TestSupport PUBLIC Vitrine::Asset Qt6::Test Qt6::Network)
target_link_libraries(TestSupport PRIVATE ZLIB::ZLIB)
vitrine_target(TestSupport PCH ${VITRINE_PCH_ASSET} <QTest> <QTemporaryDir> <QSignalSpy>)

# Qt warns of a runtime folder that others can read.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/tests/runtime)
file(CHMOD ${PROJECT_BINARY_DIR}/tests/runtime PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)

set(VITRINE_ONLY_ES MESA_GL_VERSION_OVERRIDE=set:2.1)
set(VITRINE_FAIL_ON_WARNING ${CMAKE_CURRENT_SOURCE_DIR}/support/fail-on-warning)

# vitrine_run_test(<Name> [WINDOW] [ENVIRONMENT <modification>...] COMMAND <argument>...) runs a command as a test.
# A warning that the test does not expect fails it. It has no display; a WINDOW test gets an X server of its own.
function(vitrine_run_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WINDOW" "" "ENVIRONMENT;COMMAND")
    if(arg_WINDOW)
        # Two that start together would take the same free display, so each looks from a number of its own.
        get_property(earlier GLOBAL PROPERTY VITRINE_WINDOW_TESTS)
        set_property(GLOBAL APPEND PROPERTY VITRINE_WINDOW_TESTS ${name})
        list(LENGTH earlier count)
        math(EXPR display "200 + 10 * ${count}")
        add_test(NAME ${name} COMMAND ${VITRINE_FAIL_ON_WARNING}
            xvfb-run -n ${display} -a -s "-screen 0 2560x1440x24" ${arg_COMMAND})
    else()
        add_test(NAME ${name} COMMAND ${VITRINE_FAIL_ON_WARNING} ${arg_COMMAND})
    endif()
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_property(TEST ${name} PROPERTY ENVIRONMENT_MODIFICATION
        DISPLAY=unset: WAYLAND_DISPLAY=unset: QT_QPA_PLATFORM=unset: QSG_RENDER_LOOP=set:basic
        XDG_CACHE_HOME=set:${PROJECT_BINARY_DIR}/tests/cache
        XDG_CONFIG_HOME=set:${PROJECT_BINARY_DIR}/tests/config/${name}
        XDG_RUNTIME_DIR=set:${PROJECT_BINARY_DIR}/tests/runtime
        QML_IMPORT_PATH=set:${QT_QML_OUTPUT_DIRECTORY} ${arg_ENVIRONMENT})
endfunction()

# vitrine_test(<Name> [WINDOW [THREADED] [VULKAN]] [ES] [SOURCES <file>...] [LINK <library>...]) builds <Name>.cpp, and runs it so.
# THREADED runs it again, as <Name>Threaded, with the threaded render loop that Qt Quick chooses on a GPU.
# ES runs it again, as <Name>Es, where Mesa has only OpenGL ES 3.2.
# VULKAN runs it again, as <Name>Vulkan, with Qt Quick on that API.
function(vitrine_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WINDOW;THREADED;ES;VULKAN" "" "SOURCES;LINK")
    add_executable(${name} ${name}.cpp ${arg_SOURCES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${name} PRIVATE TestSupport ${arg_LINK})
    vitrine_target(${name})
    target_precompile_headers(${name} REUSE_FROM TestSupport)
    set(window)
    if(arg_WINDOW)
        set(window WINDOW)
    endif()
    vitrine_run_test(${name} ${window} COMMAND $<TARGET_FILE:${name}>)
    if(arg_ES)
        vitrine_run_test(${name}Es ${window} ENVIRONMENT ${VITRINE_ONLY_ES} COMMAND $<TARGET_FILE:${name}>)
    endif()
    if(arg_VULKAN)
        vitrine_run_test(${name}Vulkan WINDOW ENVIRONMENT QSG_RHI_BACKEND=set:vulkan COMMAND $<TARGET_FILE:${name}>)
    endif()
    if(arg_THREADED)
        vitrine_run_test(${name}Threaded WINDOW ENVIRONMENT QSG_RENDER_LOOP=set:threaded COMMAND $<TARGET_FILE:${name}>)
    endif()
endfunction()

if(VITRINE_WITH_QT3D)
    vitrine_add_subfolders(.)
else()
    foreach(folder IN ITEMS base glsl materialgen scene quick3d)
        add_subdirectory(${folder})
    endforeach()
endif()
