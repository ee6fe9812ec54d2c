# What keeps a cold build short. Qt's headers take longer to compile than most of our files, so files are compiled in
# batches, and the batches share one precompiled header.

find_package(glm REQUIRED)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/Empty.cpp CONTENT "")
add_library(VitrineCommonHeaders OBJECT ${PROJECT_BINARY_DIR}/Empty.cpp)
target_link_libraries(VitrineCommonHeaders PRIVATE Qt6::Core Threads::Threads glm::glm)
vitrine_target(VitrineCommonHeaders PCH ${VITRINE_PCH_CORE})

set(VITRINE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")

# vitrine_batches(<target>) compiles the target's files in batches: one for each folder directly under src, with all
# that lies below it, and one for the other files. File-local names must differ within a batch.
function(vitrine_batches target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        file(RELATIVE_PATH path ${CMAKE_CURRENT_SOURCE_DIR} ${source})
        set(batch top)
        if(path MATCHES "^src/([^/]+)/")
            set(batch ${CMAKE_MATCH_1})
        endif()
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${batch})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
        UNITY_BUILD_CODE_BEFORE_INCLUDE "${VITRINE_BEFORE_INCLUDE}")
    # This warning is meant for headers, and GCC takes each file of a batch for one.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# vitrine_common_headers(<target>) lets the target use the shared precompiled header.
function(vitrine_common_headers target)
    target_precompile_headers(${target} REUSE_FROM VitrineCommonHeaders)
    target_link_libraries(${target} PRIVATE glm::glm)
    # A program must be compiled as the header was.
    target_compile_options(${target} PRIVATE -fPIC)
endfunction()

# vitrine_glue(<target>) is for code that only passes values on: it is optimised less, and so compiles sooner.
function(vitrine_glue target)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release,RelWithDebInfo>:-O1>)
endfunction()
