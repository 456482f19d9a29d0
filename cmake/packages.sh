# shellcheck shell=bash disable=SC2034
# What ./run installs, by Debian's names, and how.

build_packages=(
  g++ cmake ninja-build ccache pkg-config nodejs npm help2man
  libboost-dev nlohmann-json3-dev libspdlog-dev libfmt-dev libexpected-dev libcli11-dev
  libpq-dev libsqlite3-dev libsodium-dev libedit-dev libssl-dev prometheus-cpp-dev
  libboost-url-dev libcurl4-openssl-dev libicu-dev liblemon-dev libagg2-dev libpng-dev
)
deb_packages=(dpkg-dev file)
test_packages=(
  doctest-dev librapidcheck-dev tmux openssl sqlite3 chromium fonts-dejavu-core
  chromium-headless-shell firefox-esr webkit2gtk-driver xvfb
  caddy nginx postgresql lintian "${deb_packages[@]}"
)
lint_packages=(clang-format clang-tidy clang-tidy-22)
fuzz_packages=(clang libclang-rt-dev)
image_packages=(buildah debootstrap procps ccache curl)

# Installing Caddy or nginx would start it on port 80, now and at every boot. The tests need only
# the programs, so the packages are unpacked here instead.
unpacked=.cache/unpacked

installed_version() {
  dpkg-query --show --showformat='${db:Status-Status} ${Version}\n' "$1" 2>/dev/null |
    awk '$1 == "installed" { print $2; exit }'
}

is_present() {
  case $1 in
    libboost-dev) awk '$2 == "BOOST_VERSION" && $3 >= 108100 { found = 1 } END { exit !found }' \
      /usr/include/boost/version.hpp 2>/dev/null ;;
    libboost-url-dev) compgen -G "/usr/lib/*/libboost_url.so" >/dev/null ;;
    # Many people have Node from elsewhere, and Debian's packages would clash with it.
    nodejs) node -e 'process.exit(parseInt(process.versions.node) >= 18 ? 0 : 1)' 2>/dev/null ;;
    npm) command -v npm >/dev/null ;;
    chromium) [[ -n ${CHROMIUM:-} ]] || command -v chromium >/dev/null ;;
    # These two only save time, so a system that lacks them does without.
    chromium-headless-shell | clang-tidy-22)
      command -v "$1" >/dev/null || ! grep -qs bookworm /etc/os-release ;;
    caddy | nginx) PATH=$PATH:/usr/sbin:$unpacked/usr/bin:$unpacked/usr/sbin command -v "$1" >/dev/null ;;
    *) [[ -n $(installed_version "$1") ]] ;;
  esac
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    say "installing needs root, and there is no sudo. Install those packages as root, then try again."
    exit 1
  fi
}

unpack() {
  say "unpacking $1 into $unpacked/"
  mkdir -p "$unpacked"
  (cd "$unpacked" && apt-get download -qq -o APT::Sandbox::User=root "$1" &&
    dpkg-deb --extract "$1"_*.deb . && rm "$1"_*.deb) >&2
}

install_packages() {
  if ! grep -Eqs '^ID(_LIKE)?=.*(debian|ubuntu)' /etc/os-release; then
    say "this is not Debian or Ubuntu, so nothing will be installed. You need your system's form of:"
    say "  $*"
    say "with GCC 12, CMake 3.25, Boost 1.81 and Node 18, or later ones."
    command -v cmake >/dev/null || exit 1
    return
  fi
  local package missing=() web_servers=()
  for package in "$@"; do
    is_present "$package" && continue
    # Debian 12's usual Boost is 1.74.
    [[ $package == libboost* ]] && grep -qs bookworm /etc/os-release && package=${package%-dev}1.81-dev
    case $package in
      caddy | nginx) web_servers+=("$package") ;;
      *) missing+=("$package") ;;
    esac
  done
  ((${#missing[@]} + ${#web_servers[@]} > 0)) || return 0
  ((${#missing[@]} == 0)) || say "installing with apt-get: ${missing[*]}"
  as_root apt-get update -qq >&2
  for package in "${web_servers[@]}"; do unpack "$package"; done
  ((${#missing[@]} > 0)) || return 0
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -q --no-install-recommends "${missing[@]}" >&2 </dev/null
}

install_node_modules() {
  [[ node_modules/.package-lock.json -nt package-lock.json ]] && return
  say "installing the npm packages of package-lock.json into node_modules/"
  npm ci --include=dev >&2
}
