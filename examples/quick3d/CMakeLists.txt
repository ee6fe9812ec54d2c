cmake_minimum_required(VERSION 3.25)
project(quick3d LANGUAGES CXX)

find_package(Qt6 REQUIRED COMPONENTS Core)
if(NOT TARGET Vitrine::Qml)
    find_package(Vitrine REQUIRED COMPONENTS Quick3D)
elseif(NOT TARGET Vitrine::Quick3D)
    return()
endif()

add_executable(quick3d main.cpp)
target_link_libraries(quick3d PRIVATE Vitrine::Qml Vitrine::Quick3D)

# One set of descriptions, for both renderers.
set(descriptions ${Vitrine_MATERIALS_DIR}/carpaint.json ${Vitrine_MATERIALS_DIR}/glass.json chequers.json)
vitrine_add_materials(quick3d DESCRIPTIONS ${descriptions})
vitrine_add_materials(quick3d DESCRIPTIONS ${descriptions} TARGET quick3d)

# The cluster's car, with those types on its first three materials.
set(car ${CMAKE_CURRENT_SOURCE_DIR}/../cluster/car.gltf)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${car})
file(READ ${car} text)
string(JSON text SET "${text}" extensionsUsed 99 [["KDAB_custom_material"]])
string(JSON text SET "${text}" materials 0 extensions
    [[{"KDAB_custom_material": {"type": "CarPaint", "properties": {"flakeSize": 0.012}}}]])
string(JSON text SET "${text}" materials 1 extensions [[{"KDAB_custom_material": {"type": "Chequers"}}]])
string(JSON text SET "${text}" materials 2 extensions
    [[{"KDAB_custom_material": {"type": "Glass", "properties": {"tint": [0.45, 0.55, 0.6, 1]}}}]])
file(CONFIGURE OUTPUT car.gltf CONTENT "${text}" @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/car.gltf PROPERTIES QT_RESOURCE_ALIAS car.gltf)

qt_add_resources(quick3d quick3d PREFIX /
    FILES Main.qml OnQt3D.qml OnQuick3D.qml ${CMAKE_CURRENT_BINARY_DIR}/car.gltf)
