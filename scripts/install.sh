#!/bin/sh
# Installs axle from a release: a folder or base URL that holds the archives and SHA256SUMS.
set -eu

usage="Usage: install.sh FOLDER_OR_URL [DESTINATION]
Installs axle into DESTINATION, by default ~/.local/bin. AXLE_PLATFORM overrides the choice of archive."

fail() {
  printf 'install.sh: %s\n' "$1" >&2
  exit 1
}

has() { command -v "$1" >/dev/null 2>&1; }

# Alpine may have glibc added, and Debian musl, so a loader does not tell which the system has.
is_musl() { [ -e /etc/alpine-release ] || ldd --version 2>&1 | grep -q musl; }

platform() {
  case $(uname -m) in
    x86_64 | amd64) processor=x64 ;;
    aarch64 | arm64) processor=arm64 ;;
    *) fail "There is no build for the processor $(uname -m)" ;;
  esac
  case $(uname -s) in
    Darwin) echo "macos-$processor" ;;
    Linux) if is_musl; then echo "linux-$processor-musl"; else echo "linux-$processor"; fi ;;
    *) fail "Cannot install on $(uname -s). On Windows, unpack axle-windows-x64.zip" ;;
  esac
}

fetch() {
  case $from in
    http://* | https://*)
      if has curl; then
        curl -fsSL -o "$work/$1" "$from/$1"
      elif has wget; then
        wget -q -O "$work/$1" "$from/$1"
      else
        fail "Downloading needs curl or wget"
      fi
      ;;
    *) cp -- "$from/$1" "$work/$1" ;;
  esac || fail "Cannot get $from/$1"
}

sha256() {
  if has sha256sum; then
    sha256sum
  elif has shasum; then
    shasum -a 256
  else
    fail "Checking the archive needs sha256sum or shasum"
  fi
}

main() {
  case $#:${1:-} in
    *:-h | *:--help) echo "$usage" && exit 0 ;;
    [12]:[!-]*) ;;
    *) echo "$usage" >&2 && exit 2 ;;
  esac
  from=${1%/}
  destination=${2:-$HOME/.local/bin}
  case $destination in /*) ;; *) destination=$PWD/$destination ;; esac
  system=${AXLE_PLATFORM:-$(platform)}
  archive=axle-$system.tar.gz
  [ ! -d "$destination/axle" ] || fail "$destination/axle is a folder"

  work=$(mktemp -d)
  staged=
  trap 'rm -rf "$work" ${staged:+"$staged"}' EXIT
  trap 'exit 1' HUP INT TERM

  fetch SHA256SUMS
  expected=$(awk -v name="$archive" '$2 == name { print $1 }' "$work/SHA256SUMS")
  [ -n "$expected" ] || fail "SHA256SUMS does not list $archive"
  fetch "$archive"
  actual=$(sha256 <"$work/$archive")
  [ "${actual%% *}" = "$expected" ] || fail "The checksum of $archive does not match SHA256SUMS. Nothing was installed"

  # Staged beside its place, since only a rename within one file system is atomic.
  mkdir -p "$destination"
  staged=$(mktemp "$destination/.axle.XXXXXX")
  tar -xzOf "$work/$archive" axle >"$staged" || fail "Cannot unpack $archive"
  chmod 755 "$staged"
  version=$("$staged" --version </dev/null) || fail "The build for $system does not run here. Nothing was installed"
  mv -f "$staged" "$destination/axle"

  echo "Installed $version as $destination/axle"
  case :$PATH: in *:"$destination":*) ;; *) echo "Add $destination to your PATH" ;; esac
  echo "Run 'axle doctor' to see whether it has a browser"
}

main "$@"
