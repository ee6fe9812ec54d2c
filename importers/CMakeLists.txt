vitrine_library(Importers)
target_link_libraries(VitrineImporters PUBLIC Vitrine::Asset)
target_include_directories(VitrineImporters PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/internal>)

# vitrine_format(<name> FUNCTION <function> EXTENSIONS <extension>...) declares a file format, which is read by
# `Asset Vitrine::<function>(ImportContext &)`.
function(vitrine_format name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "FUNCTION" "EXTENSIONS")
    list(JOIN arg_EXTENSIONS "\", \"" extensions)
    set_property(TARGET VitrineImporters APPEND_STRING PROPERTY FORMAT_DECLARATIONS
        "Asset ${arg_FUNCTION}(ImportContext &);\n")
    set_property(TARGET VitrineImporters APPEND_STRING PROPERTY FORMAT_ENTRIES
        "        {{\"${name}\", {\"${extensions}\"}}, ${arg_FUNCTION}},\n")
endfunction()

vitrine_add_subfolders(src)
if(VITRINE_WITH_ASSIMP)
    add_subdirectory(worker)
endif()

get_property(declarations TARGET VitrineImporters PROPERTY FORMAT_DECLARATIONS)
get_property(entries TARGET VitrineImporters PROPERTY FORMAT_ENTRIES)
configure_file(src/Formats.cpp.in Formats.cpp @ONLY)
target_sources(VitrineImporters PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/Formats.cpp)
