# Becomes ugoc, with the caller's arguments. Needs jvm, and built: the folder of the jar.
# shellcheck shell=bash disable=SC2154

[[ -t 2 && ${TERM:-dumb} != dumb ]] && jvm+=(-Dugoc.terminal=true)

[[ ${0##*/} == go ]] && jvm+=(-Dugoc.asgo=true)

# The commands that build go to the server, through a client that has a small start-up cache of its own.
if [[ ${1-} =~ ^(build|check|install|run|test)$ && ${UGOC_SERVER-} != off ]]; then
    main=("-XX:AOTCache=$built/client.aot" -cp "$built/ugoc.jar" ugoc.cli.ClientMain)
else
    main=("-XX:AOTCache=$built/ugoc.aot" -jar "$built/ugoc.jar")
fi

case ${1-} in
run | doc | fix | fmt | generate | get | list | mod | telemetry | tool | vet | work | -*) ;;
*) LC_ALL=C.UTF-8 exec "${jvm[@]}" "${main[@]}" "$@" ;;
esac

# For `run` and the go command's commands, the compiler answers on descriptor 3 with a folder, the number of arguments
# that are the program's own, the number of variables to set, those, and the command. This process then becomes the
# program, so that signals and the exit status need no forwarding.
{
    mapfile -d '' plan < <(LC_ALL=C.UTF-8 exec "${jvm[@]}" -Dugoc.handoff=/dev/fd/3 "${main[@]}" "$@" 3>&1 >&4)
    wait $! || exit
} 4>&1
((${#plan[@]})) || exit 0
[[ ${plan[0]} -ef . ]] || cd -- "${plan[0]}" || exit
shift $(($# - plan[1]))
((plan[2])) && export "${plan[@]:3:plan[2]}"
exec "${plan[@]:3+plan[2]}" "$@"
