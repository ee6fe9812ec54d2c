# Needs VitrineHostTools.cmake.

# vitrine_add_assets(<target> ASSETS <file>... [OPTIMIZE] [FOR <WxH>] [BUDGET <file>] [STRICT] [PREFIX <path>]
#                    [MATERIALS <folder>...] [OPTIONS <argument>...])
#
# Checks each model during the build, converts or optimises it, checks the result against the budget, and puts it into
# the target's resources. models/car.fbx becomes qrc:/models/car.glb, below PREFIX if there is one; a file from outside
# the current folder keeps only its name. FOR implies OPTIMIZE. STRICT fails the build on warnings. OPTIONS go to
# `vitrine optimize` or `vitrine convert`.
function(vitrine_add_assets target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "OPTIMIZE;STRICT" "FOR;BUDGET;PREFIX" "ASSETS;MATERIALS;OPTIONS")
    if(NOT arg_ASSETS OR arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES)
        message(FATAL_ERROR "usage: vitrine_add_assets(<target> ASSETS <file>... [OPTIMIZE] [FOR <WxH>] [BUDGET <file>] "
            "[STRICT] [PREFIX <path>] [MATERIALS <folder>...] [OPTIONS <argument>...])")
    endif()
    vitrine_host_tool(vitrine Vitrine::vitrine vitrine)
    set(tools ${vitrine})
    if(vitrine STREQUAL "Vitrine::vitrine")
        if(NOT TARGET Vitrine::Render)
            message(FATAL_ERROR "vitrine_add_assets needs the program vitrine, which a Vitrine without Qt3D lacks")
        endif()
        # The work is done in libraries, which can change while the program stays the same.
        list(APPEND tools Vitrine::Importers Vitrine::Pipeline)
    endif()

    set(material_options)
    set(descriptions)
    foreach(materials IN LISTS arg_MATERIALS)
        cmake_path(ABSOLUTE_PATH materials NORMALIZE)
        list(APPEND material_options --materials "${materials}")
        file(GLOB_RECURSE files CONFIGURE_DEPENDS "${materials}/*")
        list(APPEND descriptions ${files})
    endforeach()
    set(check ${vitrine} check ${material_options})
    if(arg_STRICT)
        list(APPEND check --strict)
    endif()
    set(rewrite convert)
    if(arg_OPTIMIZE OR arg_FOR)
        set(rewrite optimize --quiet ${material_options})
    endif()
    if(arg_FOR)
        list(APPEND rewrite --for ${arg_FOR})
    endif()
    if(arg_BUDGET)
        cmake_path(ABSOLUTE_PATH arg_BUDGET NORMALIZE)
    endif()

    foreach(source IN LISTS arg_ASSETS)
        cmake_path(ABSOLUTE_PATH source NORMALIZE)
        cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE name)
        if(name MATCHES "^\\.\\./")
            cmake_path(GET source FILENAME name)
        endif()
        cmake_path(REPLACE_EXTENSION name LAST_ONLY .glb)
        string(REGEX REPLACE "//+" "/" name "/${arg_PREFIX}/${name}")
        string(SHA1 hash "${name}")
        string(SUBSTRING ${hash} 0 10 hash)
        string(MAKE_C_IDENTIFIER ${target}_asset_${hash} resources)
        if(TARGET ${resources})
            message(FATAL_ERROR "${target} already has an asset that becomes qrc:${name}")
        endif()

        set(folder ${CMAKE_CURRENT_BINARY_DIR}/${resources})
        cmake_path(GET name FILENAME file_name)
        set(model "${folder}/${file_name}")
        foreach(text IN ITEMS name file_name)
            string(REPLACE "&" "&amp;" escaped "${${text}}")
            string(REPLACE "<" "&lt;" escaped "${escaped}")
            string(REPLACE "\"" "&quot;" escaped_${text} "${escaped}")
        endforeach()
        file(CONFIGURE OUTPUT ${folder}/resources.qrc @ONLY CONTENT
            "<RCC><qresource><file alias=\"@escaped_name@\">@escaped_file_name@</file></qresource></RCC>\n")

        # The stamp stands for the model, so that a changed budget does not make it again.
        add_custom_command(OUTPUT ${folder}/model.stamp BYPRODUCTS "${model}"
            COMMAND ${check} "${source}"
            COMMAND ${vitrine} ${rewrite} "${source}" "${model}" ${arg_OPTIONS}
                --depfile ${folder}/model.d --depfile-target ${folder}/model.stamp
            COMMAND ${CMAKE_COMMAND} -E touch ${folder}/model.stamp
            DEPENDS ${tools} "${source}" ${descriptions}
            DEPFILE ${folder}/model.d
            COMMENT "Making qrc:${name} for ${target}"
            VERBATIM)
        set(budget_check)
        if(arg_BUDGET)
            set(budget_check COMMAND ${check} --budget "${arg_BUDGET}" "${model}")
        endif()
        add_custom_command(OUTPUT ${folder}/resources.cpp
            ${budget_check}
            COMMAND Qt6::rcc --name ${resources} -o ${folder}/resources.cpp ${folder}/resources.qrc
            DEPENDS ${folder}/model.stamp ${folder}/resources.qrc ${arg_BUDGET}
            COMMENT "Embedding qrc:${name} in ${target}"
            VERBATIM)
        _vitrine_link_resources(${target} ${resources} ${folder}/resources.cpp)
    endforeach()
endfunction()
