cmake_minimum_required(VERSION 3.25)
project(two-scenes LANGUAGES CXX)

find_package(Qt6 REQUIRED COMPONENTS Core)
if(NOT TARGET Vitrine::Qml)
    find_package(Vitrine REQUIRED)
endif()

add_executable(two-scenes ../qml-main.cpp)
target_link_libraries(two-scenes PRIVATE Vitrine::Qml)
qt_add_resources(two-scenes two_scenes PREFIX / FILES Main.qml Meadow.qml Night.qml ripple.vert ripple.frag sky.png coin.png star.png tiles.png)
