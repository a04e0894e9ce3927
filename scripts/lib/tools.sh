# Finds the tools that ugoc needs, and installs the missing ones in the user's cache folder.
# Each need_* function prints its answer alone on standard output.
# shellcheck shell=bash

# shellcheck source=scripts/lib/jdk.sh
. "${BASH_SOURCE[0]%/*}/jdk.sh"

go_release=1.26.3
maven_release=3.9.11

say() { echo "ugoc: $*" >&2; }

fail() {
    say "$@"
    exit 1
}

# from_conda NAME PACKAGE
from_conda() {
    local manager
    manager=$(command -v micromamba || command -v mamba || command -v conda) || return
    say "installing $2 from conda-forge into $tools/$1"
    rm -rf "${tools:?}/$1"
    "$manager" create --yes --quiet --prefix "$tools/$1" --override-channels --channel conda-forge "$2" >&2 && return
    rm -rf "${tools:?}/$1"
    return 1
}

fetch() {
    if command -v curl >/dev/null; then
        curl --fail --silent --show-error --location --connect-timeout 20 "$1"
    else
        wget --quiet --timeout=20 --output-document=- "$1"
    fi
}

# from_maker FOLDER URL SUM_URL SUM_PROGRAM: unpacks the archive's one top folder as FOLDER.
from_maker() (
    say "downloading $2"
    mkdir -p "${1%/*}" && scratch=$(mktemp -d "$1.XXXXXX") || exit
    trap 'rm -rf "$scratch"' EXIT
    wanted=$(fetch "$3") && fetch "$2" >"$scratch/archive" || exit
    actual=$("$4" <"$scratch/archive")
    [[ ${actual%% *} == "${wanted%%[[:space:]]*}" ]] || fail "the checksum of $2 is wrong"
    mkdir "$scratch/tree" && tar -xzf "$scratch/archive" -C "$scratch/tree" --strip-components=1 &&
        rm -rf "$1" && mv "$scratch/tree" "$1"
)

download_jdk() {
    local architecture=x64 url
    [[ $(uname -m) == aarch64 ]] && architecture=aarch64
    url=$(fetch "https://api.adoptium.net/v3/assets/latest/25/hotspot?architecture=$architecture&image_type=jdk&os=linux" |
        grep -oE 'https://[^"]+\.tar\.gz' | head -n 1)
    [[ $url ]] && from_maker "$tools/jdk" "$url" "$url.sha256.txt" sha256sum
}

need_jdk() {
    find_jdk && return
    from_conda jdk openjdk=25 || download_jdk
    find_jdk || fail "install JDK 25, for example from https://adoptium.net, and set JAVA_HOME to its folder"
}

find_maven() {
    command -v mvn || command -v "$tools/maven/bin/mvn"
}

need_maven() {
    local url=https://archive.apache.org/dist/maven/maven-3/$maven_release/binaries/apache-maven-$maven_release-bin.tar.gz
    find_maven && return
    from_conda maven maven=3 || from_maker "$tools/maven" "$url" "$url.sha512" sha512sum
    find_maven || fail "install Maven 3.8 or later from https://maven.apache.org, and put mvn on PATH"
}

# need_go UGOC...: the compiler knows where to look for a Go tree, so it is asked.
need_go() {
    local architecture=amd64 url
    local ask=(env -u GOOS -u GOARCH -u GOAMD64 -u GOARM64 "$@" env GOROOT)
    "${ask[@]}" 2>/dev/null && return
    [[ $(uname -m) == aarch64 ]] && architecture=arm64
    url=https://dl.google.com/go/go$go_release.linux-$architecture.tar.gz
    from_conda go "go-nocgo=${go_release%.*}" || from_maker "$tools/go/go" "$url" "$url.sha256" sha256sum
    "${ask[@]}"
}

need_shellcheck() {
    command -v shellcheck || command -v "$tools/shellcheck/bin/shellcheck" && return
    from_conda shellcheck shellcheck || from_apt shellcheck
    command -v shellcheck || command -v "$tools/shellcheck/bin/shellcheck" || fail "install shellcheck"
}

# from_apt PACKAGE: works only as root, or where sudo needs no password.
from_apt() {
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    ((EUID == 0)) || as_root=(sudo --non-interactive "${as_root[@]}")
    command -v apt-get >/dev/null && "${as_root[@]}" true 2>/dev/null || return
    say "installing $1 with apt-get"
    { "${as_root[@]}" apt-get -qq update && "${as_root[@]}" apt-get -qq install --no-install-recommends "$1"; } >&2
}
