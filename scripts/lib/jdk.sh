# Finds a JDK that is new enough, and prints its folder.
# shellcheck shell=bash

tools=${XDG_CACHE_HOME:-${HOME-}/.cache}/ugoc/tools

find_jdk() {
    local on_path home
    on_path=$(readlink -f "$(command -v javac)" 2>/dev/null)
    for home in "${JAVA_HOME-}" "${on_path%/bin/javac}" "$tools"/jdk{,/lib/jvm} /usr/lib{,64}/jvm/* /opt/{java/,}*jdk* \
        "${HOME-}"/{.sdkman/candidates/java,.jdks}/*; do
        if [[ -x $home/bin/javac ]] && grep -qsE '^JAVA_VERSION="(2[5-9]|[3-9][0-9])' "$home/release"; then
            echo "$home"
            return
        fi
    done
    return 1
}
