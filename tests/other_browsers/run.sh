#!/usr/bin/env bash
# Runs the errands in Firefox and WebKit. As root on Debian, it installs what is missing.
set -euo pipefail
export PATH="$PATH:$PWD/.venv/geckodriver/bin"

missing() { ! command -v "$1" >/dev/null; }

if { missing WebKitWebDriver || missing xvfb-run || { missing firefox-esr && missing firefox; }; } &&
  ! missing apt-get && [ "$(id -u)" = 0 ]; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq firefox-esr webkit2gtk-driver xvfb xauth >/dev/null
fi
if missing geckodriver && ! missing micromamba; then
  micromamba create -y -q -p "$PWD/.venv/geckodriver" -c conda-forge geckodriver
fi
if missing xvfb-run; then
  echo "xvfb-run is not on PATH: see docs/architecture.md" >&2
  exit 1
fi
exec xvfb-run -a -s "-screen 0 1400x1000x24" .venv/bin/pytest tests/other_browsers "$@"
