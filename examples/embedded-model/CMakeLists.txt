cmake_minimum_required(VERSION 3.25)
project(embedded-model LANGUAGES CXX)

find_package(Qt6 REQUIRED COMPONENTS Core)
if(NOT TARGET Vitrine::Qml)
    find_package(Vitrine REQUIRED)
endif()

add_executable(embedded-model ../qml-main.cpp)
target_link_libraries(embedded-model PRIVATE Vitrine::Qml)
qt_add_resources(embedded-model embedded_model PREFIX / FILES Main.qml OwnScene.qml crate.gltf crate.png)
