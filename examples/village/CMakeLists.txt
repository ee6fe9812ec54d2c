cmake_minimum_required(VERSION 3.25)
project(village LANGUAGES CXX)

find_package(Qt6 REQUIRED COMPONENTS Core)
if(NOT TARGET Vitrine::Qml)
    find_package(Vitrine REQUIRED)
endif()

add_executable(village main.cpp Village.cpp Village.h)
target_link_libraries(village PRIVATE Vitrine::Qml)
qt_add_resources(village village PREFIX / FILES Main.qml)
