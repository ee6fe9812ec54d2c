# vitrine_host_tool(<variable> <target> <name>) gives what a build step runs for one of Vitrine's tools: the target, or
# when cross-compiling, the program of that name from VITRINE_HOST_PATH or QT_HOST_PATH. Each is the prefix or the build
# folder of the same Vitrine, built for this machine.
function(vitrine_host_tool variable target name)
    set(${variable} ${target} PARENT_SCOPE)
    if(NOT CMAKE_CROSSCOMPILING)
        return()
    endif()
    find_program(vitrine_found_tool ${name} PATHS ${VITRINE_HOST_PATH} ${QT_HOST_PATH} PATH_SUFFIXES bin libexec/vitrine
        NO_CACHE NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    if(vitrine_found_tool)
        set(${variable} ${vitrine_found_tool} PARENT_SCOPE)
    elseif(VITRINE_HOST_PATH OR NOT CMAKE_CROSSCOMPILING_EMULATOR)
        message(FATAL_ERROR "Cross-compiling needs a ${name} that runs on this machine. Build Vitrine for it, and set "
            "VITRINE_HOST_PATH to that prefix or build folder.")
    endif()
endfunction()

# Compiles a file that rcc writes during the build as the library <module>, and puts it into the target.
function(_vitrine_link_resources target module source)
    add_library(${module} OBJECT ${source})
    set_target_properties(${module} PROPERTIES POSITION_INDEPENDENT_CODE ON AUTOMOC OFF AUTORCC OFF AUTOUIC OFF)
    # Nothing names a symbol of the resources, so a linker would not take them from a static library.
    get_target_property(kind ${target} TYPE)
    if(kind MATCHES "^(STATIC|OBJECT|INTERFACE)_LIBRARY$")
        target_sources(${target} INTERFACE $<BUILD_INTERFACE:$<TARGET_OBJECTS:${module}>>)
    else()
        target_sources(${target} PRIVATE $<TARGET_OBJECTS:${module}>)
    endif()
endfunction()
