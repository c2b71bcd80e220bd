# The window on sway, with no X server.

# Its one output is just the window's size.
start_sway() {
  local user=()
  mkdir -m 700 sway
  printf '%s\n' 'xwayland disable' 'swaybg_command -' 'default_border none' 'output * resolution 960x720' >sway/config
  # sway refuses to run as root.
  if [ "$(id -u)" = 0 ]; then
    chmod go+x "$scratch" .
    chown -R nobody sway
    user=(setpriv --reuid nobody --regid nogroup --clear-groups)
  fi
  export XDG_RUNTIME_DIR=$PWD/sway
  WLR_BACKENDS=headless WLR_RENDERER=pixman WLR_LIBINPUT_NO_DEVICES=1 SWAYSOCK=$PWD/sway/s \
    "${user[@]}" sway -c sway/config 2>sway.log &
  export SWAYSOCK=$PWD/sway/s WAYLAND_DISPLAY=wayland-1
  eventually swaymsg -q nop
  # With no keyboard on the seat between two runs of wtype, the window would miss the first keys.
  wtype -s 3600000 &
  photograph() { grim "$1"; }
}

open_on_wayland() {
  start_sway
  LOWRES_DEBUG=1 "$lowres" --data-dir data "$@" 2>errors &
  pid=$!
  eventually swaymsg -q '[app_id=^lowres$] focus'
}

with_control() {
  wtype -M ctrl "$1" -m ctrl
}

is_on_the_clipboard() {
  [ "$(wl-paste)" = "$1" ]
}

test_wayland_keys_and_clipboard() {
  open_on_wayland
  shows_the_shelf
  wl-copy --foreground 'CLS 8' &
  eventually is_on_the_clipboard 'CLS 8'
  wtype -k Down -k Return -k Return
  with_control av
  eventually saved 'CLS 8'
  wtype -k Return 'wait 999'
  eventually saved $'CLS 8\nWAIT 999'
  with_control ac
  eventually is_on_the_clipboard $'CLS 8\nWAIT 999'
  wtype -k F5
  plays data/slots/game-1.bas 'wait 1'
  with_control q
  eventually has_exited
  wait $pid
}

has_counted_past() {
  [ "$(count)" -gt "$1" ]
}

count() {
  grep -shoP '^N = \K\d+' data/saves/files/*.toml || echo 0
}

# goes_on_while_hidden PRESENTER
goes_on_while_hidden() {
  printf 'PERSIST N\nDO\nN=N+1\nCLS N MOD 16\nWAIT 0.04\nLOOP' >game.bas
  open_on_wayland run game.bas
  eventually has_counted_past 5
  grep -qx "presenter: $1" errors
  swaymsg -q workspace elsewhere
  eventually has_counted_past $(($(count) + 50))
  kill $pid
  eventually has_exited
  wait $pid
}

test_wayland_hidden_window_on_the_gpu() {
  goes_on_while_hidden gpu
}

test_wayland_hidden_window_with_no_gpu_adapter() {
  WGPU_BACKEND=dx12 goes_on_while_hidden software
}
