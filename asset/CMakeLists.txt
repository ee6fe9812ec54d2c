find_package(glm REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_library(STB_LIBRARY stb REQUIRED)

vitrine_library(Asset PCH ${VITRINE_PCH_ASSET})
target_link_libraries(VitrineAsset PUBLIC Vitrine::Base Qt6::Gui glm::glm PRIVATE ${STB_LIBRARY})
target_include_directories(VitrineAsset SYSTEM PRIVATE ${STB_INCLUDE_DIR})
