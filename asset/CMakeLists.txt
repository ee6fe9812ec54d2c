find_package(JPEG REQUIRED)
find_package(PNG REQUIRED)

vitrine_library(Asset)
target_link_libraries(VitrineAsset PUBLIC Vitrine::Base Qt6::Gui glm::glm PRIVATE JPEG::JPEG PNG::PNG)

# vitrine_link_plain(<target> <library> <header>) links a library that comes with no CMake package.
function(vitrine_link_plain target library header)
    find_library(${library}_LIBRARY ${library} REQUIRED)
    find_path(${library}_INCLUDE_DIR ${header} PATH_SUFFIXES ${library} REQUIRED)
    target_link_libraries(${target} PRIVATE ${${library}_LIBRARY})
    target_include_directories(${target} SYSTEM PRIVATE ${${library}_INCLUDE_DIR})
endfunction()

vitrine_link_plain(VitrineAsset squish squish.h)
vitrine_link_plain(VitrineAsset stb stb_image.h)
