#!/usr/bin/env bash
# exports.sh SHARED STATIC HEADER...: the shared library exports exactly the functions that the
# headers declare, and the static one can clash with no name outside rp_.
set -euo pipefail
shared=$1 static=$2
shift 2

declared() {
    cat "$@" | tr '\n' ' ' | grep -oE 'RP_API [^;(#]*\(' | grep -oE 'rp_\w+\($' | tr -d '(' | sort
}

# Sanitizers and coverage add names of their own, which are reserved to the compiler.
defined() {
    nm --defined-only --format=just-symbols "$@" | grep -vE '^(__|mangle_path$|$)' | sort
}

diff -u --label declared --label exported <(declared "$@") <(defined --dynamic "$shared")
if defined --extern-only "$static" | grep -v '^rp_'; then
    echo "these names in $static lack the prefix rp_"
    exit 1
fi
readelf --dynamic "$shared" | grep 'soname: \[librankplan\.so\.[0-9]*\]'
if readelf --dynamic "$shared" | grep -E 'NEEDED.*(torque|pbs|jansson|xml)'; then
    echo "the library needs more than it should"
    exit 1
fi
