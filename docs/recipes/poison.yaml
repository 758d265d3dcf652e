# A poison that can't kill, and its cure.
format: 2

skills:
  dart: {action: attack, range: 3, damage: 2, cooldown: 9, applies: {condition: poisoned, permanent: true}}
  cure: {action: cast, range: 1, target: ally, where: other.has(poisoned), effects: [{remove: poisoned}]}
conditions:
  poisoned: {hp_per_tick: "-min(8, hp - 1)"}

# A battle that shows it.
characters:
  - {name: Assassin, faction: red, at: [-3, 0], skills: [dart, {skill: move, enabled: false}]}
  - {name: Victim, faction: blue, at: [0, 0], hp: 22, control: player}
  - {name: Druid, faction: blue, at: [4, 0], skills: [cure, {skill: move, target: ally}]}
