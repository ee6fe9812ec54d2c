# Settings that all of the project's own targets share.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

if(VITRINE_FUZZ)
    if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
        message(FATAL_ERROR "VITRINE_FUZZ needs Clang: configure a new build folder with CXX=clang++")
    endif()
    add_compile_options(-O1 -gline-tables-only -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all)
    # glslang has no RTTI to check.
    add_compile_options(-fno-sanitize=vptr -fsanitize-ignorelist=${PROJECT_SOURCE_DIR}/tests/fuzz/ignored.txt)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

# vitrine_target(<target> [PCH <header>...]) turns on warnings, hides all symbols but those marked VITRINE_API, and
# precompiles the given headers.
function(vitrine_target target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PCH")
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wno-missing-field-initializers -fno-semantic-interposition $<$<BOOL:${VITRINE_WERROR}>:-Werror>)
    # moc reads only sources, so it need not wait until the libraries below are linked.
    set_target_properties(${target} PROPERTIES
        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON AUTOGEN_ORIGIN_DEPENDS OFF)
    if(arg_PCH)
        target_precompile_headers(${target} PRIVATE ${arg_PCH})
    endif()
endfunction()

# vitrine_sources(<variable> <folder>...) lists the C++ files under the folders.
function(vitrine_sources variable)
    set(patterns)
    foreach(folder IN LISTS ARGN)
        list(APPEND patterns ${folder}/*.cpp ${folder}/*.h)
    endforeach()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

# vitrine_add_subfolders(<folder>) adds each folder in <folder> that has a CMakeLists.txt.
function(vitrine_add_subfolders parent)
    file(GLOB lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${parent}/*/CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# vitrine_library(<Name>) makes the shared library Vitrine::<Name> from the current folder.
# Headers in include/Vitrine are public; those in src are not.
function(vitrine_library name)
    vitrine_sources(sources include internal src)
    add_library(Vitrine${name} SHARED ${sources})
    add_library(Vitrine::${name} ALIAS Vitrine${name})
    set_target_properties(Vitrine${name} PROPERTIES
        EXPORT_NAME ${name} VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
    target_include_directories(Vitrine${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
    target_compile_features(Vitrine${name} PUBLIC cxx_std_20)
    vitrine_target(Vitrine${name})
    vitrine_batches(Vitrine${name})
    vitrine_common_headers(Vitrine${name})
endfunction()

# vitrine_program(<target> <folder>) makes a program of the files under the folder.
function(vitrine_program target folder)
    vitrine_sources(sources ${folder})
    add_executable(${target} ${sources})
    vitrine_target(${target})
    vitrine_batches(${target})
    vitrine_common_headers(${target})
endfunction()

set(VITRINE_PCH_CORE <QByteArray> <QDir> <QFileInfo> <QHash> <QObject> <QPointer> <QRegularExpression> <QString>
    <QStringList> <QUrl> <QVariant> <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <set> <span>
    <stop_token> <variant> <vector> <glm/glm.hpp> <glm/gtc/matrix_transform.hpp> <glm/gtc/quaternion.hpp>)
set(VITRINE_PCH_ASSET ${VITRINE_PCH_CORE} <QImage>)

# vitrine_resource_folder(<target> <prefix>) compiles every file below the current folder into an object library.
function(vitrine_resource_folder target prefix)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
    list(FILTER files EXCLUDE REGEX "CMakeLists.txt$")
    list(TRANSFORM files REPLACE "(.+)" "<file alias=\"\\1\">${CMAKE_CURRENT_SOURCE_DIR}/\\1</file>")
    list(JOIN files "\n" entries)
    file(CONFIGURE OUTPUT ${target}.qrc CONTENT "<RCC><qresource prefix=\"${prefix}\">\n${entries}\n</qresource></RCC>\n")
    qt_add_resources(compiled ${CMAKE_CURRENT_BINARY_DIR}/${target}.qrc OPTIONS --no-compress)
    add_library(${target} OBJECT ${compiled})
endfunction()
