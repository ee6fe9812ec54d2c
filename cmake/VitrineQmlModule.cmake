# vitrine_qml_module(<target> <URI> [<argument of qt_add_qml_module>...]) makes a QML module of the target's
# QML_ELEMENT classes and of the .qml files below the current folder. Name a base class with its namespace, or the
# type descriptions of Qt 6.4 leave it out.
function(vitrine_qml_module target uri)
    # The generated registration includes each header by its bare name.
    get_target_property(headers ${target} SOURCES)
    list(FILTER headers INCLUDE REGEX "\\.h$")
    list(TRANSFORM headers REPLACE "/[^/]+$" "")
    list(REMOVE_DUPLICATES headers)
    target_include_directories(${target} PRIVATE ${headers})

    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
    foreach(file IN LISTS files)
        cmake_path(GET file FILENAME name)
        set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
        file(STRINGS ${file} singleton REGEX "^pragma Singleton")
        if(singleton)
            set_source_files_properties(${file} PROPERTIES QT_QML_SINGLETON_TYPE ON)
        endif()
    endforeach()
    # Every QML engine looks for modules under this prefix.
    qt_add_qml_module(${target} URI ${uri} VERSION 1.0 RESOURCE_PREFIX /qt-project.org/imports
        NO_CACHEGEN NO_LINT NO_IMPORT_SCAN QML_FILES ${files} ${ARGN})
    qt_query_qml_module(${target} TYPEINFO types)
    add_custom_command(TARGET ${target} POST_BUILD
        COMMAND ${CMAKE_COMMAND} -DFILE=${types} -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/DropQt3DTypes.cmake VERBATIM)
endfunction()
