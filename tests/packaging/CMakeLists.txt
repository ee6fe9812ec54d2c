if(NOT VITRINE_INSTALL)
    return()
endif()

list(JOIN CMAKE_PREFIX_PATH ":" prefixes)
vitrine_test(InstallTest WINDOW)
target_compile_definitions(InstallTest PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}"
    LIB_FOLDER="${CMAKE_INSTALL_LIBDIR}" QML_FOLDER="${VITRINE_QML_DIR}" DEPENDENCY_PREFIXES="${prefixes}"
    COMPILER="${CMAKE_CXX_COMPILER}" LAUNCHER="${CMAKE_CXX_COMPILER_LAUNCHER}")
# It is among the longest, so it starts first.
set_tests_properties(InstallTest PROPERTIES COST 100)
set_property(TEST InstallTest APPEND PROPERTY ENVIRONMENT_MODIFICATION "QML_IMPORT_PATH=unset:")
