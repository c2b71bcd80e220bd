# The terminal front end, in an 80×24 tmux with no display.

pane() {
  tmux -u -f /dev/null -S "$PWD/tmux" "$@"
}

reads() {
  pane capture-pane -p | grep -qF -- "$1"
}

open_terminal() {
  local command="stty -g >before; ${lowres@Q} --data-dir data $*; echo EXIT \$?; stty -g >after; sleep 999"
  pane new-session -d -x 80 -y 24 env -u DISPLAY bash -c "$command"
  trap 'pane kill-server' EXIT
}

is_restored_after_exit() {
  eventually reads "EXIT $1"
  eventually cmp before after
  [ "$(pane display-message -p '#{alternate_on} #{cursor_flag} #{mouse_any_flag}')" = '0 1 0' ]
}

# Waits for the game's first words, since keys that come sooner are not typed.
start_game() {
  pane send-keys Enter
  eventually reads 'F7 REWIND'
  eventually reads "$1"
  sleep 0.5
}

quit_to_shelf() {
  pane send-keys Escape
  eventually reads 'QUIT TO SHELF'
  pane send-keys Up Enter
  eventually reads 'EMPTY SLOT'
}

test_terminal_is_chosen_with_no_display_and_plays_all_three_games() {
  open_terminal
  eventually reads 'EMPTY SLOT'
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
