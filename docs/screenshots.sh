#!/usr/bin/env bash
# Retakes docs/images from the real window. Needs xvfb-run, xdotool and ImageMagick.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
if [[ ${1-} != --on-display ]]; then
    ./run build
    exec xvfb-run --auto-servernum --server-args='-screen 0 1440x900x24' docs/screenshots.sh --on-display
fi

XDG_CONFIG_HOME=$(mktemp -d)
export XDG_CONFIG_HOME
trap 'rm -rf "$XDG_CONFIG_HOME"' EXIT

# take NAME ARGUMENT...: opens the window on those arguments.
take() {
    build/release/bin/marginalia "${@:2}" &
    xdotool search --sync --onlyvisible --name 'Marginalia$' sleep 1 mousemove 130 880 sleep 0.5 >/dev/null
    import -window root -strip "docs/images/$1.png"
    kill $!
    wait || true
}

mkdir -p docs/images
examples=resources/examples
take viterbi $examples/boxes-and-balls.marginalia --algorithm viterbi --step 8
take factorization $examples/two-cliques.marginalia --algorithm factorize --step 999
take junction-tree $examples/asia.marginalia --algorithm junction-tree --step 32
take markov-chain $examples/weather.marginalia --algorithm long-run --step 2
take baum-welch $examples/eisner-ice-cream.marginalia --algorithm baum-welch --step 76
take label-bias $examples/label-bias.marginalia --algorithm compare --step 8
take why $examples/chunker.marginalia --algorithm why --step 2
take errors $examples/chunker.marginalia --algorithm errors --step 9
