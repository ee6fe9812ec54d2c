# The files that hold Linux's own calls, as another system compiles them. They take the place of the libraries' own.
set(files base/src/LargeMemory.cpp importers/src/assimp/WorkerPath.cpp importers/worker/Confinement.cpp
    render/src/device/Platform.cpp)
list(TRANSFORM files PREPEND ${PROJECT_SOURCE_DIR}/)
vitrine_test(PortableTest SOURCES ${files})
set_source_files_properties(${files} PROPERTIES COMPILE_DEFINITIONS VITRINE_PORTABLE SKIP_PRECOMPILE_HEADERS ON)
target_include_directories(PortableTest PRIVATE ${PROJECT_SOURCE_DIR})
