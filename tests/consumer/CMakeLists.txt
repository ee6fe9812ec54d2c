cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)
if(NOT TARGET Vitrine::Qml)
    find_package(Vitrine 0.1 REQUIRED)
    if(NOT EXISTS ${Vitrine_QML_IMPORT_PATH}/Vitrine/qmldir)
        message(FATAL_ERROR "Vitrine_QML_IMPORT_PATH does not lead to the module")
    endif()
endif()
set(CMAKE_AUTOMOC ON)

add_executable(consumer-data Data.cpp)
target_link_libraries(consumer-data PRIVATE
    Vitrine::Base Vitrine::Asset Vitrine::Importers Vitrine::MaterialGen Qt6::Test)
add_custom_command(TARGET consumer-data POST_BUILD
    COMMAND Vitrine::materialgen --check ${CMAKE_CURRENT_SOURCE_DIR}/tint.json VERBATIM)

add_library(consumer-materials STATIC)
vitrine_add_materials(consumer-materials DESCRIPTIONS tint.json FUNCTION registerTints)
set_target_properties(consumer-materials PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

add_executable(consumer-drawing Drawing.cpp)
target_link_libraries(consumer-drawing PRIVATE consumer-materials Vitrine::Render Vitrine::Qml Qt6::Test)

add_executable(consumer-qml Qml.cpp)
target_link_libraries(consumer-qml PRIVATE consumer-materials Vitrine::Qml Qt6::QuickTest)
