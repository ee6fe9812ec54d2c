vitrine_resource_folder(VitrineResources /vitrine)
set(Vitrine_MATERIALS_DIR ${CMAKE_CURRENT_SOURCE_DIR}/materials CACHE INTERNAL "The descriptions that Vitrine ships")
