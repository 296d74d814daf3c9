#!/usr/bin/env bash
# Retakes docs/images from the real window. Needs xvfb-run, xdotool and ImageMagick.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
if [[ ${1-} != --on-display ]]; then
    ./run build
    xvfb-run --auto-servernum --server-args='-screen 0 1448x940x24' docs/screenshots.sh --on-display
    exec xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24' docs/screenshots.sh --on-display projector
fi

XDG_CONFIG_HOME=$(mktemp -d)
export XDG_CONFIG_HOME XDG_DATA_HOME=$XDG_CONFIG_HOME
trap 'rm -rf "$XDG_CONFIG_HOME"' EXIT

# take NAME ARGUMENT...: opens the window on those arguments.
take() {
    build/release/bin/marginalia "${@:2}" &
    xdotool search --sync --onlyvisible --name 'Marginalia$' mousemove 200 880 sleep 4 >/dev/null
    import -window root -crop 1440x900+0+0 +repage -strip "docs/images/$1.png"
    kill $!
    wait || true
}

mkdir -p docs/images
examples=resources/examples
if [[ ${2-} == projector ]]; then
    take presenting $examples/boxes-and-balls.marginalia --algorithm viterbi --step 8 --present
    exit
fi
take viterbi $examples/boxes-and-balls.marginalia --algorithm viterbi --step 8
take factorization $examples/two-cliques.marginalia --algorithm factorize --step 999
take junction-tree $examples/asia.marginalia --algorithm junction-tree --step 32
take markov-chain $examples/weather.marginalia --algorithm long-run --step 2
take baum-welch $examples/eisner-ice-cream.marginalia --algorithm baum-welch --step 76
take label-bias $examples/label-bias.marginalia --algorithm compare --step 8
take lesson --lesson 8
take lesson-zh --lesson 4 --language zh_CN
take why $examples/chunker.marginalia --algorithm why --step 2
take errors $examples/chunker.marginalia --algorithm errors --step 9
