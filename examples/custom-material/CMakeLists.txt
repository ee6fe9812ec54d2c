cmake_minimum_required(VERSION 3.25)
project(custom-material LANGUAGES CXX)

find_package(Qt6 REQUIRED COMPONENTS Core)
if(NOT TARGET Vitrine::Qml)
    find_package(Vitrine REQUIRED)
endif()

add_executable(custom-material main.cpp)
target_link_libraries(custom-material PRIVATE Vitrine::Qml)
vitrine_add_materials(custom-material DESCRIPTIONS semdiffuse.json)
qt_add_resources(custom-material custom_material PREFIX / FILES Main.qml ball.gltf bands.png)
