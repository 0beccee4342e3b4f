#!/usr/bin/env bash
# Unpacks Debian's Godot 4, its release template and software GL and Vulkan drivers into the folder given,
# and writes a launcher there named `godot`. Needs no root and installs nothing.
# Stable Debian has only Godot 3, so the packages come from the testing suite and bring their own libc.
set -euo pipefail
target=$1
work=$target/apt
tree=$target/root
libraries=$tree/usr/lib/$(uname -m)-linux-gnu

mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -m 1 '/debian/$' || true)
if [[ -z $mirror ]]; then
  echo "apt has no Debian mirror configured." >&2
  exit 1
fi

private_apt() {
  apt-get -qq -o "APT::Sandbox::User=$(id -un)" -o "Dir::Cache=$work/cache" \
    -o "Dir::Etc::sourcelist=$work/sources.list" -o "Dir::Etc::sourceparts=$work/empty" \
    -o "Dir::State::lists=$work/lists" -o "Dir::State::status=$work/status" "$@"
}

fetch_from() {
  rm -rf "$work" "$tree"
  mkdir -p "$work/empty" "$work/lists/partial" "$work/cache/archives/partial"
  : >"$work/status"
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $1 main" >"$work/sources.list"
  private_apt update &&
    private_apt install -y --download-only --no-install-recommends godot godot-template-release patchelf \
      libegl1 libgl1 libgl1-mesa-dri libgles2 libglx-mesa0 libvulkan1 mesa-vulkan-drivers
}

fetch_from forky || fetch_from sid
find "$work/cache/archives" -name '*.deb' -exec dpkg-deb -x {} "$tree" \;
rm -rf "$work"

loader=$(find "$libraries" -maxdepth 1 -name 'ld-linux*.so.*' | head -n 1)
patch_elf() { "$loader" --library-path "$libraries" "$tree/usr/bin/patchelf" "$@"; }

# The programs must start without a wrapper, because the editor's Play button runs its own executable.
for program in "$tree"/usr/bin/godot*; do
  patch_elf --set-interpreter "$loader" --force-rpath --set-rpath "$libraries:$libraries/pulseaudio" "$program"
done
# Only a library with no search path of its own uses the program's.
while read -r library; do
  if [[ -n $(patch_elf --print-rpath "$library" 2>/dev/null) ]]; then patch_elf --remove-rpath "$library"; fi
done < <(find "$libraries" -maxdepth 1 -type f -name '*.so*')

cat >"$target/env" <<SETTINGS
export GODOT_SILENCE_ROOT_WARNING=1
export LIBGL_DRIVERS_PATH="$libraries/dri"
export VK_DRIVER_FILES="$tree/usr/share/vulkan/icd.d/lvp_icd.json"
export __EGL_VENDOR_LIBRARY_DIRS="$tree/usr/share/glvnd/egl_vendor.d"
SETTINGS
# The launcher comes last: its presence means that the folder is complete.
cat >"$target/godot.part" <<LAUNCHER
#!/bin/sh
. "$target/env"
exec "$tree/usr/bin/godot" "\$@"
LAUNCHER
chmod +x "$target/godot.part"
mv "$target/godot.part" "$target/godot"
