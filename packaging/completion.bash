# Bash completion for vitrine and materialgen. The options are read from --help.

_vitrine() {
    local program=$1 word=$2 before=$3 command=() words=
    local commands="render diff info report check convert optimize"
    [[ $program == *vitrine && " $commands " == *" ${COMP_WORDS[1]} "* ]] && command=("${COMP_WORDS[1]}")
    if [[ $word == -* ]]; then
        words=$("$program" "${command[@]}" --help | grep -oE -e '--[a-z][a-z-]+')
    elif [[ $before == --tone-mapping ]]; then
        words="neutral aces reinhard uncharted none"
    elif [[ $before == --target ]]; then
        words="qt3d quick3d"
    elif [[ $before == --compress ]]; then
        words="none draco meshopt"
    elif [[ $before == --up ]]; then
        words="y z"
    elif [[ $before == --view ]]; then
        words=$("$program" render --help | sed -n 's/^ *--view NAME *//p' | tr -d ,)
    elif [[ $program == *vitrine && $COMP_CWORD == 1 ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$commands" -f -- "$word")
        return
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word" | sort -u)
}
complete -o default -o filenames -F _vitrine vitrine materialgen
