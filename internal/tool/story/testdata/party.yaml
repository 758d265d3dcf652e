# Items, a trait that ends, a spell on several, and mana with every blow.
format: 2
name: party
stock: false
board: {radius: 1}
max_ticks: 2
resources:
  mana: {max: 100, start: 0}
  shield: {max: 50, start: 0, absorbs: true}
rules: {passives: [eager]}
skills:
  poke: {action: attack, range: 2, damage: 10, criterion: lowest_hp}
  chant: {action: cast, range: 0, target: self, area: 2, cooldown: 9, effects: [{apply: blessed, ticks: 1}, {gain: {shield: 5}, if: other.hp < 50}]}
conditions:
  eager: {reactions: [{event: hit, effects: [{gain: {mana: 20}, to: self}]}]}
  blessed: {damage_mult: 2}
  sword: {damage_mult: 1.5}
  charm: {damage_taken_mult: 0.5}
  teamwork: {when: allies(all) >= 2, to_hit: 10%}
characters:
  - {name: Ada, faction: blue, at: [0, 0], skills: [chant, poke]}
  - {name: Bo, faction: blue, at: [-1, 0], skills: [poke], conditions: [{condition: charm, permanent: true}]}
  - {name: Cy, faction: blue, at: [0, -1], hp: 10, skills: [poke]}
  - {name: Di, faction: red, at: [1, 0], passives: [sword, sword], skills: [poke]}
