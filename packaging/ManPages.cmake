# Writes the man pages from the programs' own --help, so that they cannot fall behind.

function(add_help page title)
    execute_process(COMMAND ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" text "${text}")
    string(REPLACE "-" "\\-" text "${text}")
    string(REGEX REPLACE "\n  +(\\\\-[^ \n]+( [^ \n]+)*)  +([^\n]+)" "\n.fi\n.TP\n.B \\1\n\\\\&\\3\n.nf" text "${text}")
    file(APPEND ${page} ".SH ${title}\n.nf\n${text}.fi\n")
endfunction()

function(start_page program summary)
    string(TOUPPER ${program} title)
    file(WRITE ${program}.1 ".TH ${title} 1 \"\" \"Vitrine ${VERSION}\"\n.SH NAME\n${program} \\- ${summary}\n")
endfunction()

start_page(vitrine "view, draw, check, convert and optimise 3D files")
add_help(vitrine.1 SYNOPSIS ${VITRINE})
foreach(command IN ITEMS render diff info report check convert optimize)
    string(TOUPPER ${command} title)
    add_help(vitrine.1 ${title} ${VITRINE} ${command})
endforeach()
file(APPEND vitrine.1 ".SH EXIT STATUS\n0 when done, 1 if the input is at fault, 2 for wrong usage.\n"
    ".SH SEE ALSO\n.BR materialgen (1)\n")

start_page(materialgen "generate materials for Qt3D and Qt Quick 3D from descriptions")
add_help(materialgen.1 DESCRIPTION ${MATERIALGEN})
file(APPEND materialgen.1 ".SH SEE ALSO\n.BR vitrine (1)\n")
