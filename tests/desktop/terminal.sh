# The terminal front end, in an 80×24 tmux with no display.

pane() {
  tmux -u -f /dev/null -S "$PWD/tmux" "$@"
}

reads() {
  pane capture-pane -p | grep -qF -- "$1"
}

open_terminal() {
  local command="stty -g >before; ${lowres@Q} --data-dir data $*; echo EXIT \$?; stty -g >after; sleep 999"
  pane new-session -d -x 80 -y 24 bash -c "$command"
}

is_restored_after_exit() {
  eventually reads "EXIT $1"
  eventually cmp before after
  [ "$(pane display-message -p '#{alternate_on} #{cursor_flag} #{mouse_any_flag}')" = '0 1 0' ]
}

# Waits for the game's first words, since keys that come sooner are not typed.
start_game() {
  pane send-keys Enter
  eventually reads 'F7 Rewind'
  eventually reads "$1"
  sleep 0.5
}

quit_to_shelf() {
  pane send-keys Escape
  eventually reads 'Quit to shelf'
  pane send-keys Up Enter
  eventually reads 'Empty slot'
}

test_terminal_is_chosen_with_no_display_and_plays_all_three_games() {
  open_terminal
  eventually reads 'Empty slot'
  start_game '>'
  pane send-keys 1 Enter
  eventually reads 'WHICH DOOR'
  quit_to_shelf
  pane send-keys Down
  start_game 'WHICH WAY?'
  pane send-keys n Enter
  eventually reads 'A PIANO'
  quit_to_shelf
  pane send-keys Down
  start_game 'FIND AND SLAY'
  pane send-keys Up
  eventually reads 'YOU LOOK AND SEE'
  pane send-keys C-c
  is_restored_after_exit 0
}

test_terminal_is_restored_after_an_error() {
  echo 'A=1/0' >game.bas
  open_terminal run game.bas --terminal
  eventually reads 'Division by zero'
  pane send-keys C-q
  is_restored_after_exit 1
  reads 'game.bas:1'
}

# Opens the editor on an empty slot, with all of its example selected.
open_terminal_editor() {
  open_terminal
  eventually reads 'Empty slot'
  pane send-keys Down Down Down Enter Enter C-a
}

test_terminal_editor_makes_a_missing_file_and_edits_it_in_place() {
  open_terminal edit new.bas
  eventually reads 'F5 Run'
  pane send-keys 'pri' Tab ' 6*7' Enter 'wait 999' C-f '6' Enter
  eventually reads '1:7 '
  pane send-keys C-q
  is_restored_after_exit 0
  [ "$(cat new.bas)" = $'PRINT 6*7\nWAIT 999' ]
}

test_terminal_finds_and_plays_one_of_1000_programs() {
  mkdir -p data/library
  for number in $(seq 1000); do
    printf 'FONT 1\nPRINT "IS "+(%d+1)\nWAIT 999' $number >data/library/p$number.bas
  done
  open_terminal
  eventually reads 'Empty slot'
  pane send-keys Tab
  examples=("$here"/../../roms/examples/*.bas)
  eventually reads 1/$((1000 + ${#examples[@]}))
  pane send-keys p776
  start_game 'IS 777'
}

test_terminal_alt_is_not_escape() {
  open_terminal_editor
  pane send-keys 'rem word' M-BSpace Enter M-1 M-q 2
  eventually saved $'REM \n2'
  # On the shelf, Esc and a quick Backspace do not ask to eject, so Enter plays.
  pane send-keys C-a 'a=1/0' Escape
  eventually reads 'Empty slot'
  pane send-keys M-BSpace Enter
  eventually reads 'Division by zero'
  saved 'A=1/0'
}

test_terminal_takes_a_long_burst_of_keys() {
  local text=$(for _ in $(seq 15); do printf 'REM %0100d\n' 7; done)
  open_terminal_editor
  pane set-buffer "$text"
  pane paste-buffer
  eventually saved "$text"
}

# has_style CODE TEXT: on the screen that text starts with that attribute, such as 7 for reverse.
has_style() {
  pane capture-pane -pe | grep -qP "\e\[(\d+;)*$1m(\e\[\d+m)*$2"
}

test_terminal_with_no_colour_shows_what_is_selected() {
  export NO_COLOR=1
  open_terminal_editor
  pane send-keys 'rem abc' S-Left S-Left S-Left
  eventually has_style 7 A
  eventually has_style 4 BC
  pane send-keys End Enter 'wait 999' F5
  eventually reads 'F7 Rewind'
  pane send-keys Escape
  eventually has_style 7 ' *▶ Resume'
  pane send-keys Up Enter
  eventually reads 'REM ABC'
  pane send-keys Escape
  eventually has_style 7 ▶
}

has_modes() {
  [ "$(pane display-message -p '#{alternate_on} #{cursor_flag} #{mouse_any_flag}')" = "$1" ]
}

test_terminal_is_given_back_while_suspended() {
  # Unlike bash, dash leaves the terminal's modes as a stopped job left them.
  pane new-session -d -x 80 -y 24 dash -i
  pane send-keys "stty -g >before; sh -c 'echo \$\$ >pid; exec \"\$0\" --data-dir data' ${lowres@Q}" Enter
  eventually reads 'Empty slot'
  pid=$(cat pid)
  kill -TSTP $pid
  eventually has_modes '0 1 0'
  eventually reads Stopped
  pane send-keys 'stty -g >after; fg' Enter
  eventually has_modes '1 0 1'
  cmp before after
  eventually reads 'Empty slot'
  pane send-keys q
  eventually has_modes '0 1 0'
}

test_terminal_debugger_goes_back_to_a_change() {
  printf 'A=1\nA=7\nB=2\nWAIT 999\n' >game.bas
  open_terminal run game.bas --terminal
  eventually reads 'F7 Rewind'
  pane send-keys F6
  eventually reads 'in line 4'
  pane send-keys Tab Down Down Enter
  eventually reads 'before line 2'
  pane send-keys S
  eventually reads 'before line 1'
}

test_terminal_draws_a_sprite_by_keyboard() {
  printf 'DATA 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0\n' >game.bas
  open_terminal edit game.bas --terminal
  eventually reads 'F2 opens'
  pane send-keys F2 l Space Right Right Right Space
  eventually grep -q '^DATA 85,0,0,' game.bas
}
