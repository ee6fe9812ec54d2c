cmake_minimum_required(VERSION 3.25)
project(windmill LANGUAGES CXX)

find_package(Qt6 REQUIRED COMPONENTS Core)
if(NOT TARGET Vitrine::Qml)
    find_package(Vitrine REQUIRED)
endif()

add_executable(windmill ../qml-main.cpp)
target_link_libraries(windmill PRIVATE Vitrine::Qml)
qt_add_resources(windmill windmill PREFIX / FILES Main.qml windmill.gltf)
