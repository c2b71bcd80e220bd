# Layouts, chords and held keys in the window. A number of two digits or more is an X key code.

key_q=24 key_a=38 key_z=52 key_y=29 key_n=57 key_2=11 key_backquote=49 keypad_4=83 right_alt=108

# Opens the editor on an empty slot, with all of its example selected.
open_editor() {
  open_window
  shows_the_shelf
  setxkbmap "$1"
  xdotool key Down Return Return ctrl+$key_a
}

test_keys_type_on_any_layout_and_keep_the_pad_in_place() {
  printf 'FONT 1\nINPUT A$\nWAIT BUTTON\nPRINT "A"\nWAIT 999' >game.bas
  start_x
  setxkbmap de
  open_window run game.bas
  plays game.bas 'wait 1'
  xdotool type ";'<?"
  xdotool key Return
  plays game.bas $'type ";\'<?\\n"\nwait 1'
  # Here Y lies where Z does on an English keyboard.
  xdotool key y
  plays game.bas $'type ";\'<?\\n"\nwait 1\nhold a\nwait 1\nrelease a\nwait 1'
  close_window
}

test_keys_are_shortcuts_on_a_russian_layout() {
  open_editor ru
  xdotool key $key_2
  eventually saved 2
  xdotool key Return $key_q
  eventually saved $'2\nЙ'
  xdotool key ctrl+$key_a BackSpace
  eventually saved ''
  xdotool key ctrl+$key_z
  eventually saved $'2\nЙ'
  xdotool key ctrl+$key_q
  eventually has_exited
  wait $pid
}

test_keys_on_a_german_layout() {
  open_editor de
  local caret=$key_backquote
  xdotool key $caret $key_2 $caret shift+$key_n $caret $key_a $caret space
  xdotool keydown $right_alt key $key_q keyup $right_alt
  eventually saved '^2^N^A^@'
  xdotool key ctrl+$key_a BackSpace
  eventually saved ''
  # This is Ctrl+Z here.
  xdotool key ctrl+$key_y
  eventually saved '^2^N^A^@'
  close_window
}

test_keys_with_alt_type_nothing() {
  open_editor us
  xdotool type 'rem word'
  xdotool key alt+BackSpace alt+1 alt+Return alt+Return 2
  eventually saved 'REM 2'
  close_window
}

test_keys_of_the_keypad_are_arrows() {
  printf 'CLS 4\nREPEAT\nWAIT 0.04\nUNTIL LEFT(0)\nCLS 9\nWAIT 999' >game.bas
  open_window run game.bas
  plays game.bas 'wait 1'
  xdotool key $keypad_4
  plays game.bas $'hold left\nwait 1'
  close_window
}

test_keys_that_are_held_repeat_what_they_type_but_not_the_pad() {
  printf '%s\n' 'KEYBOARD ON' 'CLS 4' 'REPEAT' 'WAIT 0.04' 'IF INKEY$="N" THEN N=N+1' 'UNTIL N=5' \
    'CLS 9' 'WAIT 999' 'ROM:' 'REM ARROWS: NSWE' >game.bas
  open_window run game.bas --record run.play
  plays game.bas 'wait 1'
  xdotool keydown Up
  plays game.bas $'wait 1\ntype "NNNNN"\nwait 1'
  xdotool keyup Up
  close_window
  [ "$(grep -c 'hold up' run.play)" = 1 ]
  "$lowres" test run.play
}

test_keys_alt_enter_is_full_screen_and_is_remembered() {
  start_window_manager
  open_window
  shows_the_shelf
  xdotool key alt+Return
  eventually has_size 1280x1024
  close_window
  open_window
  eventually has_size 1280x1024
  close_window
}
