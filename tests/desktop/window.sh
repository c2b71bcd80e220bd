# The window, with real key presses and real pixels.

frames=$here/../shell-frames

open_window() {
  "$lowres" --data-dir data "$@" 2>errors &
  pid=$!
  trap 'kill -9 $pid 2>/dev/null || true' EXIT
  eventually xdotool search --onlyvisible --pid $pid >window
  window=$(cat window)
  # With no window manager, nothing else gives it the keyboard.
  xdotool windowfocus --sync "$window"
}

has_exited() {
  ! kill -0 $pid 2>/dev/null
}

close_window() {
  xdotool key ctrl+q
  eventually has_exited
  wait $pid
}

# shows FILE SCALE X Y: the window has exactly that picture, enlarged, at that place.
shows() {
  convert "$1" -sample "$2"00% expected.png
  import -silent -window "$window" -crop "$(identify -format %wx%h expected.png)+$3+$4" +repage actual.png
  compare -metric AE expected.png actual.png null: 2>/dev/null
}

# plays CARTRIDGE SCRIPT: the window shows what a headless run of that script ends on.
plays() {
  printf '%s\n' "$2" >keys.play
  "$lowres" run "$1" --headless --seed 0 --script keys.play --screenshot headless.png >/dev/null
  # 128×136 pixels, five times enlarged, in the middle of 960×720.
  convert headless.png -sample 128x128 screen.png
  eventually shows screen.png 5 160 20
}

# Only the error page is dark red all along the top of the window.
shows_an_error() {
  convert -size 960x1 'xc:#550000' top-row.png
  shows top-row.png 1 0 0
}

# picks_a_cartridge_and_comes_back PRESENTER: with that presenter, `gpu` or `software`.
picks_a_cartridge_and_comes_back() {
  LOWRES_DEBUG=1 open_window
  eventually shows "$frames/shelf.png" 3 0 0
  [ "$(grep '^presenter: ' errors)" = "presenter: $1" ]
  xdotool key Right Return
  plays zork-house 'wait 5'
  xdotool type north
  xdotool key Return
  plays zork-house $'type "north\\n"\nwait 9'
  xdotool key Escape Up Return
  eventually shows "$frames/shelf-zork-house.png" 3 0 0
  close_window
}

test_window_on_the_gpu() {
  picks_a_cartridge_and_comes_back gpu
}

test_window_with_no_gpu_adapter() {
  WGPU_BACKEND=dx12 picks_a_cartridge_and_comes_back software
}

test_window_types_on_any_layout_and_keeps_the_pad_in_place() {
  printf 'FONT 1\nINPUT A$\nWAIT BUTTON\nPRINT "A"\nWAIT 999' >game.bas
  setxkbmap de
  open_window run game.bas
  plays game.bas 'wait 1'
  xdotool type ";'<?"
  xdotool key Return
  plays game.bas $'type ";\'<?\\n"\nwait 1'
  # Here Y lies where Z does on an English keyboard.
  xdotool key y
  plays game.bas $'type ";\'<?\\n"\nwait 1\nhold a\nwait 1\nrelease a\nwait 1'
  setxkbmap us
  close_window
}

test_window_records_a_test_and_plays_it_back() {
  open_window run zombie-king --seed 0 --record run.play
  plays zombie-king 'wait 2'
  xdotool key Up Up e e
  plays zombie-king $'type "NNEE"\nwait 2'
  close_window
  "$lowres" test run.play
  timeout -k 10 300 "$lowres" --data-dir data run zombie-king --script run.play --screenshot replayed.png
  compare -metric AE replayed.png run.final.png null:
  sed -i 's/type "e"/type "w"/' run.play
  if "$lowres" test run.play; then return 1; fi
}

test_window_bears_heavy_drawing_and_200_resizes() {
  printf 'LAYER OPEN 0,512,512,0\nCLS 12\nWAIT 0.1\nDO\nCOLOR 1+RND*15\nPAINT 0,0\nLOOP' >game.bas
  open_window run game.bas
  for step in $(seq 200); do
    xdotool windowsize "$window" $((320 + step * 37 % 900)) $((240 + step * 53 % 700))
  done
  xdotool windowsize "$window" 960 720
  plays game.bas 'wait 0.05'
  close_window
}

test_window_follows_a_watched_file_through_an_error() {
  echo 'CLS 4' >game.bas
  open_window run game.bas --watch
  plays game.bas 'wait 1'
  echo 'CLS (' >new && mv new game.bas
  eventually shows_an_error
  echo 'CLS 9' >new && mv new game.bas
  plays game.bas 'wait 1'
  close_window
}

test_window_editor_pastes_and_outlasts_a_kill() {
  open_window
  eventually shows "$frames/shelf.png" 3 0 0
  printf 'CLS 8\n' | xclip -selection clipboard >/dev/null 2>&1
  xdotool key Down Return ctrl+a ctrl+v
  xdotool type 'wait 999'
  eventually grep -qs 'WAIT 999' data/slots/game-1.bas
  xdotool key F5
  plays data/slots/game-1.bas 'wait 1'
  kill -9 $pid
  [ "$(cat data/slots/game-1.bas)" = $'CLS 8\nWAIT 999' ]
}

# At 440 Hz each level, ±7509, lasts some 44 samples. The plugin is not paced, so most of its file is zeros.
has_a_period_of_the_pulse() {
  [ -s out.raw ] && LC_ALL=C grep -qaP '(\x55\x1d){40}.{10,16}(\xab\xe2){40}' <(tr -d '\0\n' <out.raw | head -c 4000)
}

test_sound_reaches_alsa() {
  echo 'pcm.!default { type file; slave.pcm { type null }; file "out.raw"; format "raw" }' >alsa.conf
  printf 'SOUND 0,58,0,2\nWAIT 999' >game.bas
  ALSA_CONFIG_PATH=$PWD/alsa.conf open_window run game.bas
  eventually has_a_period_of_the_pulse
  close_window
  [ ! -s errors ]
}

test_sound_with_no_device_is_one_warning() {
  printf 'SOUND 0,58,0,2\nWAIT 999' >game.bas
  open_window run game.bas
  eventually grep -q 'no sound' errors
  close_window
  [ "$(wc -l <errors)" = 1 ]
}
