include(${CMAKE_CURRENT_LIST_DIR}/VitrineHostTools.cmake)

# Lets the target's qmllint rule and Qt Creator find the modules below a folder.
function(_vitrine_add_import_path target folder)
    set_property(TARGET ${target} APPEND PROPERTY QT_QML_IMPORT_PATH ${folder} ${Vitrine_QML_IMPORT_PATH})
    set(import_path $CACHE{QML_IMPORT_PATH} ${folder} ${Vitrine_QML_IMPORT_PATH})
    list(REMOVE_DUPLICATES import_path)
    set(QML_IMPORT_PATH "${import_path}" CACHE STRING "Where Qt Creator looks for QML modules" FORCE)
endfunction()

function(_vitrine_add_quick3d_materials target uri descriptions options)
    string(MAKE_C_IDENTIFIER ${target}_${uri} module)
    if(TARGET ${module})
        message(FATAL_ERROR "${target} already has the module ${uri}; give this call another URI")
    endif()
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${module})
    set(paths)
    foreach(description IN LISTS descriptions)
        cmake_path(ABSOLUTE_PATH description NORMALIZE)
        list(APPEND paths "${description}")
    endforeach()
    vitrine_host_tool(materialgen Vitrine::materialgen materialgen)
    # The writer of these types is in the library, which can change while the program stays the same.
    set(library)
    if(TARGET Vitrine::MaterialGen AND NOT CMAKE_CROSSCOMPILING)
        set(library Vitrine::MaterialGen)
    endif()
    add_custom_command(OUTPUT ${folder}/resources.cpp
        COMMAND ${materialgen} ${paths} -o ${folder}/qml --target quick3d --uri ${uri} ${options}
            --depfile ${folder}/resources.d --depfile-target ${folder}/resources.cpp
        COMMAND Qt6::rcc --name ${module} -o ${folder}/resources.cpp ${folder}/qml/${uri}.qrc
        COMMAND ${CMAKE_COMMAND} -E touch ${folder}/resources.cpp
        DEPENDS ${materialgen} ${library} ${paths}
        DEPFILE ${folder}/resources.d
        COMMENT "Generating ${uri} for ${target}"
        VERBATIM)
    _vitrine_link_resources(${target} ${module} ${folder}/resources.cpp)
    _vitrine_add_import_path(${target} ${folder}/qml)
endfunction()

# vitrine_add_materials(<target> DESCRIPTIONS <file>... [FUNCTION <name>] [NO_VALIDATE])
# vitrine_add_materials(<target> DESCRIPTIONS <file>... TARGET quick3d [URI <uri>] [NO_VALIDATE])
#
# Generates the classes of each description during the build, and adds them to the target. The target can include
# "foo/foomaterial.h" or "foomaterial.h". The function, registerMaterials() unless named, registers all the types with
# the importer and with QML; its header is its name in lower case. QML tools find the types in the folder
# <target>_<header>/qml of the build.
#
# The second form puts QML types for Qt Quick 3D into the target's resources, as the module Vitrine.Quick3D.Materials
# unless it is named. It links nothing of Vitrine's.
function(vitrine_add_materials target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "NO_VALIDATE" "FUNCTION;TARGET;URI" "DESCRIPTIONS")
    if(NOT arg_DESCRIPTIONS OR arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "usage: vitrine_add_materials(<target> DESCRIPTIONS <file>... "
            "[FUNCTION <name> | TARGET quick3d [URI <uri>]] [NO_VALIDATE])")
    endif()
    set(options)
    if(arg_NO_VALIDATE)
        set(options --no-validate)
    endif()
    if(arg_TARGET STREQUAL "quick3d" AND NOT arg_FUNCTION)
        if(NOT arg_URI)
            set(arg_URI Vitrine.Quick3D.Materials)
        endif()
        _vitrine_add_quick3d_materials(${target} ${arg_URI} "${arg_DESCRIPTIONS}" "${options}")
        return()
    elseif(arg_URI OR (arg_TARGET AND NOT arg_TARGET STREQUAL "qt3d"))
        message(FATAL_ERROR "TARGET is qt3d, which takes a FUNCTION, or quick3d, which takes a URI")
    endif()
    if(NOT arg_FUNCTION)
        set(arg_FUNCTION registerMaterials)
    endif()
    string(TOLOWER ${arg_FUNCTION} registration)
    set(generator ${target}_${registration})
    if(TARGET ${generator})
        message(FATAL_ERROR "${target} already has ${arg_FUNCTION}(); give this call another FUNCTION")
    endif()

    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${generator})
    set(sources ${folder}/${registration}.h ${folder}/${registration}.cpp)
    set(include_folders ${folder})
    set(descriptions)
    set(refusal)
    foreach(description IN LISTS arg_DESCRIPTIONS)
        cmake_path(ABSOLUTE_PATH description NORMALIZE)
        list(APPEND descriptions "${description}")
        # The file names follow from the type, so CMake has to read it.
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${description}")
        file(READ "${description}" text)
        string(JSON type ERROR_VARIABLE unreadable GET "${text}" type)
        if(unreadable OR NOT type MATCHES "^[A-Za-z0-9_]+$")
            # materialgen runs first, and says better what is wrong with a file that it cannot read either.
            set(refusal
                COMMAND ${CMAKE_COMMAND} -E echo "${description}: error: CMake cannot read this file. Save it as UTF-8."
                COMMAND ${CMAKE_COMMAND} -E false)
            continue()
        endif()
        string(TOLOWER ${type} stem)
        list(APPEND include_folders ${folder}/${stem})
        set(suffixes effect.h effect.cpp)
        string(JSON kind ERROR_VARIABLE no_kind GET "${text}" kind)
        if(NOT kind STREQUAL "effect")
            list(APPEND suffixes properties.h properties.cpp shaderdata_p.h shaderdata.cpp material.h material.cpp)
        endif()
        foreach(suffix IN LISTS suffixes)
            list(APPEND sources ${folder}/${stem}/${stem}${suffix})
        endforeach()
    endforeach()
    list(REMOVE_DUPLICATES sources)

    vitrine_host_tool(materialgen Vitrine::materialgen materialgen)
    # The stamp stands for the sources, which keep their time if they do not change.
    set(stamp ${folder}/${registration}.stamp)
    add_custom_command(OUTPUT ${stamp} BYPRODUCTS ${sources}
        COMMAND ${materialgen} ${descriptions} -o ${folder} --register ${arg_FUNCTION} ${options}
            --depfile ${stamp}.d --depfile-target ${stamp}
        ${refusal}
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
        DEPENDS ${materialgen} ${descriptions}
        DEPFILE ${stamp}.d
        COMMENT "Generating the materials of ${target}"
        VERBATIM)
    add_custom_target(${generator} DEPENDS ${stamp})
    add_dependencies(${target} ${generator})

    target_sources(${target} PRIVATE ${sources})
    foreach(include_folder IN LISTS include_folders)
        target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${include_folder}>)
    endforeach()
    _vitrine_add_import_path(${target} ${folder}/qml)

    if(NOT TARGET Qt6::Qml)
        find_package(Qt6 REQUIRED COMPONENTS Qml)
    endif()
    # Through the properties, so that the project may use either signature of target_link_libraries().
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES Vitrine::Render Qt6::Qml)
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES Vitrine::Render Qt6::Qml)
    set_property(TARGET ${target} PROPERTY AUTOMOC ON)
endfunction()
