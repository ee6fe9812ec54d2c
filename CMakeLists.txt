cmake_minimum_required(VERSION 3.25)
project(Vitrine VERSION 0.1.0 DESCRIPTION "A Qt3D asset viewer, QML module and material generator" LANGUAGES C CXX)

option(VITRINE_BUILD_TESTS "Build the tests and examples" ${PROJECT_IS_TOP_LEVEL})
option(VITRINE_INSTALL "Make install rules and the Debian package" ${PROJECT_IS_TOP_LEVEL})
option(VITRINE_WERROR "Treat compiler warnings as errors" OFF)
option(VITRINE_FUZZ "Build with ASan and UBSan, and build the libFuzzer targets; needs Clang" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Qml Quick QuickControls2 3DCore 3DRender)

include(GNUInstallDirs)
include(cmake/VitrineTargets.cmake)
include(cmake/VitrineBatches.cmake)
include(cmake/VitrineQmlModule.cmake)

add_subdirectory(base)
add_subdirectory(asset)
add_subdirectory(importers)
add_subdirectory(materialgen)
add_subdirectory(shaders)
add_subdirectory(resources)
add_subdirectory(render)
add_subdirectory(qml)
add_subdirectory(app)

if(VITRINE_INSTALL)
    add_subdirectory(packaging)
endif()

if(VITRINE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(examples)
    add_subdirectory(tests)
endif()
