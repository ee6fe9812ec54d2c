cmake_minimum_required(VERSION 3.25)
project(cluster LANGUAGES CXX)

find_package(Qt6 REQUIRED COMPONENTS Core)
if(NOT TARGET Vitrine::Qml)
    find_package(Vitrine REQUIRED)
endif()

add_executable(cluster ../qml-main.cpp)
target_link_libraries(cluster PRIVATE Vitrine::Kuesa)
qt_add_resources(cluster cluster PREFIX / FILES Main.qml Hinge.qml PartLabel.qml Gauge.qml Floor.qml Fade.qml)
vitrine_add_assets(cluster ASSETS car.gltf OPTIMIZE FOR 1280x720 BUDGET budget.json STRICT)
