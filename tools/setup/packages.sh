# shellcheck shell=bash
# Sourced by the project's scripts.

is_debian_12() {
  grep -qx 'ID=debian' /etc/os-release 2>/dev/null && grep -qx 'VERSION_ID="12"' /etc/os-release
}

# Installs those of the named Debian packages that are missing. On another system it only names them.
need_packages() {
  if ! is_debian_12; then
    echo "This is not Debian 12, so nothing is installed. You need your system's equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  # Boost 1.81 conflicts with Debian's default 1.74; never remove that behind the user's back.
  if ! "${as_root[@]}" apt-get update -qq ||
    ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-remove --no-install-recommends "${missing[@]}" >/dev/null; then
    echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
    echo "If you have libboost-dev (1.74), apt will offer to replace it with 1.81." >&2
    return 1
  fi
}

# Unpacks packages of conda-forge into a folder, unless it is there. Fails if there is no micromamba.
need_conda_packages() {
  local folder=$1
  shift
  [[ -d $folder/include ]] && return
  command -v micromamba >/dev/null || return 1
  echo "Installing $* into $folder" >&2
  micromamba create --yes --quiet --prefix "$PWD/$folder" --override-channels --channel conda-forge "$@" >/dev/null
}

need_entt() { need_conda_packages build/entt --no-deps entt=3.16; }

# Its library also has the back ends for GLFW and Vulkan.
need_newer_imgui() {
  command -v micromamba >/dev/null && need_packages libvulkan1 &&
    need_conda_packages build/imgui --no-deps imgui=1.92 glfw=3.4
}

need_sdl3() { need_conda_packages build/sdl3 sdl3=3.4; }

need_command_packages() { need_packages libcli11-dev zlib1g-dev libstb-dev libpugixml-dev; }

need_preview_packages() { need_packages libsdl2-dev libgl-dev libimgui-dev libstb-dev fonts-dejavu-core; }

need_build_packages() {
  need_packages g++ make cmake git python3 libboost-json1.81-dev catch2
  need_command_packages
}

need_test_packages() {
  need_preview_packages
  need_packages xvfb xdotool graphviz python3-jsonschema clang pkgconf libx11-dev mingw-w64-common gdb \
    libsdl2-image-dev
}

need_lint_packages() {
  need_packages git clang clang-format shellcheck black flake8 mypy python3-pil
  need_preview_packages
  need_entt
  # Unlike Debian's, this clang-tidy skips other libraries' headers, and so takes a third of the time.
  need_conda_packages build/tidy clang-tools=22.1 clang-22
}
