#!/bin/sh
# The official caption scorers need Java. Use the one on the PATH, else install one, else say how.
set -u

has_java() { java -version >/dev/null 2>&1; }
has() { command -v "$1" >/dev/null; }

from_debian() {
    has apt-get || return
    [ "$(id -u)" = 0 ] && as_root= || as_root="sudo -n"
    $as_root true 2>/dev/null && $as_root apt-get update &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y default-jre-headless librhino-java
}

from_conda_forge() {
    has "$1" && "$1" create -y -p "$PWD/.java" --override-channels -c conda-forge openjdk=17
}

PATH="$PWD/.java/bin:$PATH"
has_java && exit
from_debian && has_java && exit
for installer in micromamba mamba conda; do
    from_conda_forge "$installer" && has_java && exit
done

cat >&2 <<MESSAGE
The official caption scorers need Java, and it could not be installed. Run one of these first:
    sudo apt-get install default-jre-headless
    conda install -c conda-forge openjdk
MESSAGE
exit 1
