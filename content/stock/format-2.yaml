# What format 2 changes in the stock. Its board and rules are the defaults even with stock: false.
board:
  outside: blocked
rules:
  movement: routed
  marching: true
  ties: fair
  targeting: usable
  cooldowns: always
  resolution: by_beat
  walls: stop_all
  footwork: contested
