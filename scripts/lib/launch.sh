# Becomes ugoc, with the caller's arguments. Needs jvm, and built: the folder of the jar.
# shellcheck shell=bash disable=SC2154

jvm+=("-XX:AOTCache=$built/ugoc.aot")
[[ -t 2 && ${TERM:-dumb} != dumb ]] && jvm+=(-Dugoc.terminal=true)

if [[ ${1-} != run && ${1-} != -* ]]; then
    LC_ALL=C.UTF-8 exec "${jvm[@]}" -jar "$built/ugoc.jar" "$@"
fi

# For `run`, the compiler answers on descriptor 3 with a folder, the number of arguments that are the program's own,
# and the command. This process then becomes the program, so that signals and the exit status need no forwarding.
{
    mapfile -d '' plan < <(LC_ALL=C.UTF-8 exec "${jvm[@]}" -Dugoc.handoff=/dev/fd/3 -jar "$built/ugoc.jar" "$@" 3>&1 >&4)
    wait $! || exit
} 4>&1
((${#plan[@]})) || exit 0
[[ ${plan[0]} -ef . ]] || cd -- "${plan[0]}" || exit
shift $(($# - plan[1]))
exec "${plan[@]:2}" "$@"
