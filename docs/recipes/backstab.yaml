# Backstab.
format: 2

skills:
  dagger: {action: attack, range: 1, damage: "if(other.angle >= 2, 20, 10)"}
rules: {facing: true}

# A battle that shows it.
characters:
  - {name: Guard, faction: blue, at: [0, 0], facing: east, control: player}
  - {name: Thug, faction: red, at: [1, 0], skills: [dagger]}
  - {name: Thief, faction: red, at: [-1, 0], skills: [dagger]}
