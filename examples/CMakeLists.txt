add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${VITRINE_WERROR}>:-Werror>)
# Here they are built only to be tested, so for a quick compile.
add_compile_options(-O0)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/bin)
vitrine_add_subfolders(.)

get_property(folders DIRECTORY PROPERTY SUBDIRECTORIES)
foreach(folder IN LISTS folders)
    get_property(targets DIRECTORY ${folder} PROPERTY BUILDSYSTEM_TARGETS)
    set_property(TARGET ${targets} PROPERTY UNITY_BUILD_CODE_BEFORE_INCLUDE "${VITRINE_BEFORE_INCLUDE}")
endforeach()
