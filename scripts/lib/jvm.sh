# Sets jvm to the command that starts Java for ugoc. Needs root, jdk, goroot and identity.
# shellcheck shell=bash disable=SC2034,SC2154

jvm=(
    "$jdk/bin/java"
    # Most runs are short, and in the long ones LLVM does most of the work, so Java's second compiler does not pay.
    -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms128m -XX:MaxRAMPercentage=75 -XX:-UsePerfData
    # SSA is many small objects. The server must have this too, to read the start-up cache.
    -XX:+UseCompactObjectHeaders
    # Java would otherwise start by compiling all that was hot while its start-up cache was made.
    -XX:+UnlockDiagnosticVMOptions -XX:+IgnoreUnrecognizedVMOptions -XX:-AOTReplayTraining
    # Java would otherwise remark on standard output when its start-up cache is absent.
    -Xlog:disable
    # picocli would otherwise search every jar for Groovy, and load classes for types that no flag has.
    -Dpicocli.disable.closures=true '-Dpicocli.converters.excludes=.*'
    # Java would otherwise search every jar for another kind of socket.
    -Djava.nio.channels.spi.SelectorProvider=sun.nio.ch.EPollSelectorProvider
    --enable-native-access=ALL-UNNAMED
    "-Dorg.bytedeco.javacpp.cachedir=${XDG_CACHE_HOME:-${HOME-}/.cache}/ugoc/tools/javacpp"
    "-Dugoc.support=$root/src/main/go"
    "-Dugoc.goroot=$goroot"
    "-Dugoc.identity=$identity"
    "-Dugoc.locale=${LC_ALL-}"
)
