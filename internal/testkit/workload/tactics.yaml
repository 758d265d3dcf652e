# The content of the workload `tactics`, which adds the armies and the forests.
format: 2
rules: {passives: [armoured, channeller]}
terrain:
  forest: {cost: 2, costs: {elf: 1}, grants: cover}
stats: {attack: 12, armour: 10}
resources:
  mana: {max: 100, start: 0}
skills:
  cut: {action: attack, range: 1, hit: 0.8, damage: "attack + roll(0, 4)"}
  shoot: {action: attack, range: 4, hit: 0.7, damage: attack}
  flare: {action: attack, range: 4, area: 1, damage: attack * 2, cost: {mana: 100}, effects: [{apply: burning, ticks: 3}]}
conditions:
  armoured: {damage_taken: amount * 100 / (100 + armour)}
  channeller: {reactions: [{event: hit, effects: [{gain: {mana: 25}, to: self}]}]}
  vampiric: {reactions: [{event: hit, effects: [{heal: amount * 30%, to: self}]}]}
  volatile: {reactions: [{event: death, effects: [{damage: 15, to: enemies, within: 1}]}]}
  burning: {hp_per_tick: -2, max_stacks: 5}
  cover: {exposed: -0.2}
  led: {when: "allies(2, leader) > 0", damage_mult: 1.2}
archetypes:
  knight: {stats: {armour: 50}, skills: [cut]}
  vampire: {passives: [vampiric], skills: [cut]}
  pyromancer: {hp: 70, skills: [flare, shoot]}
  captain: {extends: knight, tags: [leader]}
  sapper: {hp: 60, passives: [volatile], skills: [cut]}
  ranger: {hp: 70, tags: [elf], skills: [shoot]}
characters:
  - {faction: blue, at: [0, 0]}
  - {faction: red, at: [1, 0]}
