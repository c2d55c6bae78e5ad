#!/bin/sh
# Lints the phones' pages with Biome, and checks their scripts' JSDoc types with tsc. It needs Node's npx.
# Arguments go to Biome: --write mends what it can.
set -eu
cd "$(dirname "$0")/../.."

npx --yes @biomejs/biome@2.6.12 check --error-on-warnings --config-path packaging/pages "$@" resources/phones/*.js \
    resources/phones/*.css
npx --yes --package typescript@7.1.2 tsc --project packaging/pages
