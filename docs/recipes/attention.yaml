# Attention: a second opponent.
format: 2

conditions:
  divided: {when: engagements > 1, guard_mult: "if(angle == 0, 1, 0.5)"}
rules: {facing: true}

# A battle that shows it.
characters:
  - {name: Ada, faction: blue, at: [0, 0], facing: east, skills: [block]}
  - {name: Bo, faction: red, at: [1, 0], skills: [thrust]}
  - {name: Cy, faction: red, at: [0, 1], skills: [thrust]}
engagements:
  - {between: [Ada, Bo], range: sabre}
  - {between: [Ada, Cy], range: sabre}
