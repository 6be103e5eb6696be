#!/bin/sh
# Run the tests on another Python, in an environment of their own: test_on.sh PYTHON [--lowest]
set -eu
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
"$1" -m venv "$home"
# shellcheck disable=SC2046
"$home/bin/pip" install --quiet \
  $("$home/bin/python" tools/requirements.py ${2:-} dask notify gymnasium pettingzoo openspiel dev)
rm -rf build
"$home/bin/pip" install --quiet --no-deps .
"$home/bin/bourgade" --version
"$home/bin/pytest" -q -n 2 -m "not browser"
