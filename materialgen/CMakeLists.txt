find_package(glslang CONFIG REQUIRED)

vitrine_library(MaterialGen PCH ${VITRINE_PCH_CORE} <QRegularExpression>)
target_link_libraries(VitrineMaterialGen PUBLIC Vitrine::Base
    PRIVATE glslang::glslang glslang::glslang-default-resource-limits)
# Exporting glslang's thousands of symbols would slow every start.
target_link_options(VitrineMaterialGen PRIVATE LINKER:--exclude-libs,ALL)
