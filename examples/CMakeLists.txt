add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${VITRINE_WERROR}>:-Werror>)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/bin)
vitrine_add_subfolders(.)
