#!/usr/bin/env bash
# A compiler launcher. It only preprocesses the file of animgraph::compiled, which shows that its flags reach every
# header, and hands in the object file $ANIMGRAPH_OBJECT for it. Other files are compiled as usual.
set -euo pipefail
[[ ${*: -1} == */compiled.cpp ]] || exec "$@"
"$@" -E
while [[ $1 != -o ]]; do shift; done
cp "$ANIMGRAPH_OBJECT" "$2"
