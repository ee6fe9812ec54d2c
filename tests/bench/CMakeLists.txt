vitrine_add_subfolders(.)

# The programs here are built only on request: by name, or all of them as "benchmarks".
add_custom_target(benchmarks)
get_directory_property(folders SUBDIRECTORIES)
foreach(folder IN LISTS folders)
    get_directory_property(programs DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    set_target_properties(${programs} PROPERTIES EXCLUDE_FROM_ALL ON)
    add_dependencies(benchmarks ${programs})
endforeach()
