target_link_libraries(VitrineImporters PRIVATE ${CMAKE_DL_LIBS})
if(NOT VITRINE_WITH_ASSIMP)
    target_compile_definitions(VitrineImporters PRIVATE VITRINE_WITHOUT_ASSIMP)
    return()
endif()

vitrine_format(fbx FUNCTION importAssimp EXTENSIONS fbx)
vitrine_format(collada FUNCTION importAssimp EXTENSIONS dae zae)
vitrine_format(3ds FUNCTION importAssimp EXTENSIONS 3ds)
vitrine_format(other FUNCTION importAssimp EXTENSIONS
    3d ac ac3d acc amf ase ask assbin b3d blend bsp bvh cob csm dxf enff hmp ifc ifczip iqm irr irrmesh lwo lws lxo
    md2 md3 md5anim md5camera md5mesh mdc mdl mesh ms3d ndo nff off ogex pk3 pmx q3o q3s sib smd ter uc vta
    x x3d x3db xgl zgl)
