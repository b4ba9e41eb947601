#!/usr/bin/env bash
# Runs the errands in Firefox and WebKit. As root on Debian, it installs what is missing.
set -euo pipefail
export PATH="$PATH:$PWD/.venv/geckodriver/bin"

has() { command -v "$1" >/dev/null; }
has_firefox() { has firefox-esr || has firefox; }
has_browsers() { has_firefox && has WebKitWebDriver && has xvfb-run; }
can_use_apt() { has apt-get && [ "$(id -u)" = 0 ]; }

if ! has_browsers && can_use_apt; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq firefox-esr webkit2gtk-driver xvfb xauth >/dev/null
fi
if ! has geckodriver && has micromamba; then
  micromamba create -y -q -p "$PWD/.venv/geckodriver" -c conda-forge geckodriver
fi
if ! has xvfb-run; then
  echo "xvfb-run is not on PATH: see docs/architecture.md" >&2
  exit 1
fi
exec xvfb-run -a -s "-screen 0 1400x1000x24" .venv/bin/pytest tests/other_browsers "$@"
