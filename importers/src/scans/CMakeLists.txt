find_package(EXPAT REQUIRED GLOBAL)
target_link_libraries(VitrineImporters PRIVATE EXPAT::EXPAT)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
target_include_directories(VitrineImporters SYSTEM PRIVATE ${FAST_FLOAT_INCLUDE_DIR})

vitrine_format(obj FUNCTION importObj EXTENSIONS obj)
vitrine_format(stl FUNCTION importStl EXTENSIONS stl)
vitrine_format(ply FUNCTION importPly EXTENSIONS ply)
vitrine_format(3mf FUNCTION import3mf EXTENSIONS 3mf)
