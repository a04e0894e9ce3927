#!/usr/bin/env bash
# Runs the ugoc that scripts/package has packed, in which this file is bin/ugoc. It writes nothing to its own folder.
set -u

script=$(readlink -f -- "${BASH_SOURCE[0]}")
root=${script%/bin/ugoc}
built=$root/libexec
goroot=$root/go
read -r identity <"$built/identity" || exit

# shellcheck source=scripts/lib/jdk.sh
. "$built/jdk.sh"
if ! jdk=$(find_jdk); then
    echo "ugoc: install JDK 25, for example from https://adoptium.net, and set JAVA_HOME to its folder" >&2
    exit 1
fi

# shellcheck source=scripts/lib/jvm.sh
. "$built/jvm.sh"
# The start-up cache holds a little machine code, which was made for another processor.
jvm+=(-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching)
# shellcheck source=scripts/lib/launch.sh
. "$built/launch.sh"
