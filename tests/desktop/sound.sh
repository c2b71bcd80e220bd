# Sound, through ALSA's file plugin and on a PulseAudio server of the test's own.

# At 440 Hz each level, ±7509, lasts some 44 samples. The plugin is not paced, so most of its file is zeros.
has_a_period_of_the_pulse() {
  [ -s out.raw ] && LC_ALL=C grep -qaP '(\x55\x1d){40}.{10,16}(\xab\xe2){40}' <(LC_ALL=C tr -d '\0\n' <out.raw | head -c 4000)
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

start_sound_server() {
  export PULSE_SERVER=unix:$PWD/pulse.socket
  rm -f pulse.socket
  HOME=$PWD XDG_CONFIG_HOME=$PWD DBUS_SESSION_BUS_ADDRESS=disabled: pulseaudio -n --exit-idle-time=-1 \
    --use-pid-file=no --disable-shm -L 'module-null-sink sink_name=sink' \
    -L "module-native-protocol-unix socket=$PWD/pulse.socket auth-anonymous=1" 2>/dev/null &
  sound_server=$!
  eventually pactl info >/dev/null
  parec -d sink.monitor --latency-msec=50 >heard.raw 2>/dev/null &
  recorder=$!
}

is_heard() {
  [ "$(LC_ALL=C tr -d '\0' <heard.raw | wc -c)" -gt 10000 ]
}

test_sound_returns_after_its_server_is_killed() {
  printf 'DO\nSOUND 0,58,0.5,2\nWAIT 0.6\nLOOP' >game.bas
  start_sound_server
  open_window run game.bas
  eventually is_heard
  kill -9 $sound_server
  wait $sound_server $recorder || true
  eventually grep -q 'no sound' errors
  rm heard.raw
  start_sound_server
  eventually is_heard
  close_window
  [ "$(wc -l <errors)" = 1 ]
}
