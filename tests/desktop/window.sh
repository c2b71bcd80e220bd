# The window, with real key presses and real pixels.

frames=$here/../shell-frames

# Each test has a server of its own, so no layout or held key outlasts it.
start_x() {
  mkfifo display
  Xvfb -displayfd 3 -screen 0 1280x1024x24 -nolisten tcp -noreset 3>display 2>/dev/null &
  x_server=$!
  read -r number <display
  export DISPLAY=:$number
}

open_window() {
  [ -n "${DISPLAY:-}" ] || start_x
  "$lowres" --data-dir data "$@" 2>errors &
  pid=$!
  eventually xdotool search --onlyvisible --pid $pid >window
  window=$(cat window)
  # With no window manager, nothing else gives it the keyboard.
  xdotool windowfocus --sync "$window"
}

close_window() {
  xdotool key ctrl+q
  eventually has_exited
  wait $pid
}

photograph() {
  import -silent -window "$window" "$1"
}

# shows FILE SIZE PLACE…: the window has exactly that picture, enlarged, at one of those places.
shows() {
  convert "$1" -sample "$2" expected.png
  photograph window.png
  for place in "${@:3}"; do
    convert window.png -crop "$2$place" +repage actual.png
    if compare -metric AE expected.png actual.png null: 2>/dev/null; then return; fi
  done
  return 1
}

shows_frame() {
  eventually shows "$frames/$1.png" 960x720 +0+0
}

# click COLUMN ROW: on that cell of the text.
click() {
  xdotool mousemove --window "$window" $((12 * $1 + 6)) $((20 * $2 + 10)) click 1
}

start_window_manager() {
  start_x
  HOME=$PWD XDG_CONFIG_HOME=$PWD openbox --sm-disable --startup 'touch managed' >/dev/null 2>&1 &
  eventually test -e managed
}

has_size() {
  xdotool getwindowgeometry "$window" | grep -q "$1"
}

# plays CARTRIDGE SCRIPT: the window shows what a headless run of that script ends on.
plays() {
  printf '%s\n' "$2" >keys.play
  "$lowres" run "$1" --headless --seed 0 --script keys.play --screenshot headless.png >/dev/null
  # In the middle of what the hints leave of 960×720, with a row of buttons or without.
  eventually shows headless.png 640x640 +160+20 +160+30
}

shows_the_shelf() {
  shows_frame shelf
}

# The window no longer shows what `plays` last saw.
has_changed() {
  photograph changed.png
  ! compare -metric AE window.png changed.png null: 2>/dev/null
}

# picks_a_cartridge_and_comes_back PRESENTER: with that presenter, `gpu` or `software`.
picks_a_cartridge_and_comes_back() {
  LOWRES_DEBUG=1 open_window
  shows_the_shelf
  [ "$(grep '^presenter: ' errors)" = "presenter: $1" ]
  xdotool key Right Return
  plays zork-house 'wait 5'
  xdotool type north
  xdotool key Return
  plays zork-house $'type "north\\n"\nwait 9'
  xdotool key Escape Up Return
  eventually test -e data/kept/zork-house/game.play
  # The middle of the shelf. Above it the pointer to the lessons has gone, and below it the game
  # is now offered for continuing.
  convert "$frames/shelf-zork-house.png" -sample 960x720 -crop 960x400+0+100 +repage top.png
  eventually shows top.png 960x400 +0+100
  close_window
}

test_window_on_the_gpu() {
  picks_a_cartridge_and_comes_back gpu
}

test_window_with_no_gpu_adapter() {
  WGPU_BACKEND=dx12 picks_a_cartridge_and_comes_back software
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
  eventually grep -q game.bas:1 errors
  eventually has_changed
  echo 'CLS 9' >new && mv new game.bas
  plays game.bas 'wait 1'
  close_window
}

test_window_editor_pastes_and_outlasts_a_kill() {
  open_window
  shows_the_shelf
  printf 'CLS 8\n' | xclip -selection clipboard >/dev/null 2>&1
  xdotool key Down Return Return ctrl+a ctrl+v
  xdotool type 'wait 999'
  eventually grep -qs 'WAIT 999' data/slots/game-1.bas
  xdotool key F5
  plays data/slots/game-1.bas 'wait 1'
  kill -9 $pid
  saved $'CLS 8\nWAIT 999'
}

test_window_saves_when_the_x_server_goes_away() {
  printf 'PERSIST HI\nON END GOTO BYE\nCLS 4\nWAIT 999\nBYE:\nHI=4711' >game.bas
  open_window run game.bas --record run.play --gif run.gif
  plays game.bas 'wait 1'
  kill $x_server
  eventually has_exited
  grep -rq 4711 data
  identify run.gif
  "$lowres" test run.play
  [ -z "$(find . -name '.lowres-*')" ]
}

test_window_dungeon_escape_is_won_with_only_the_mouse() {
  local -A columns=([1]=2 [3]=10 [R]=14)
  local script='wait 9'
  open_window
  shows_the_shelf
  # A first click only selects.
  click 16 10
  shows_frame shelf-zork-house
  click 6 10
  shows_the_shelf
  click 6 10
  for word in 1 3 3 R; do
    plays dungeon-escape "$script"
    click "${columns[$word]}" 34
    script+=$'\n'"type \"$word\\n\""$'\nwait 9'
  done
  plays dungeon-escape "$script"
  # The hint for the menu, and the menu's last row.
  click 3 35
  click 35 22
  eventually grep -qs "YOU'VE ESCAPED" data/kept/dungeon-escape/game.play
  close_window
}

test_window_that_is_closed_goes_on_from_the_same_frame() {
  start_window_manager
  open_window run zombie-king --seed 0
  plays zombie-king 'wait 2'
  xdotool type nnee
  plays zombie-king $'type "NNEE"\nwait 2'
  xdotool key alt+F4
  eventually has_exited
  wait $pid
  open_window
  # The shelf opens on the game that was left.
  xdotool key Return Return
  plays zombie-king $'type "NNEE"\nwait 2'
  xdotool type ss
  plays zombie-king $'type "NNEESS"\nwait 2'
  close_window
}

test_window_starter_grows_to_100_lines_and_is_renamed_and_played() {
  open_window
  shows_the_shelf
  xdotool key Down Return Return
  xdotool type "$(printf 'n=n+1\r%.0s' $(seq 76))"$'cls n-67\rwait 999\r'
  xdotool key Escape ctrl+r
  xdotool type $'grown\r'
  eventually test -e data/library/grown.bas
  "$lowres" --data-dir data list --all | grep -q 'grown .* 100 lines'
  xdotool key Return
  plays data/library/grown.bas 'wait 1'
  close_window
}

test_window_remembers_its_size_but_not_a_flag() {
  start_window_manager
  open_window
  shows_the_shelf
  xdotool key ctrl+u Left
  eventually has_size 640x480
  close_window
  open_window --fullscreen
  eventually has_size 1280x1024
  close_window
  open_window
  eventually has_size 640x480
  close_window
}

test_window_traces_a_variable_and_debugs_without_repeating_it() {
  printf 'A=7\nWAIT BUTTON\nA=8\nWAIT 999\n' >game.bas
  open_window run game.bas --trace A
  eventually grep -q 'game.bas:1 A=7' errors
  xdotool key --delay 200 F6 Home s s Escape space
  eventually grep -q 'game.bas:3 A=8' errors
  [ "$(grep -c 'A=7' errors)" = 1 ]
  close_window
}

test_an_exported_executable_opens_into_its_game_and_keeps_its_data() {
  printf 'PERSIST N\nN=N+1\nWAIT BUTTON\nROM:\nREM TITLE: MY OWN GAME\n' >game.bas
  "$lowres" export game.bas --native --bare -o game
  lowres=$PWD/game open_window
  [ "$(xdotool getwindowname "$window")" = "MY OWN GAME" ]
  eventually grep -rq 'N = 1' data/games
  close_window
}
