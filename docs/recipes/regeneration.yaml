# Regeneration, and a healing aura.
format: 2

conditions:
  regenerates: {hp_per_tick: 8}
  heals-others:
    reactions: [{event: tick, effects: [{heal: 4, to: allies, within: 1}]}]
archetypes:
  troll: {passives: [regenerates]}
  shaman: {passives: [heals-others]}

# A battle that shows it.
max_ticks: 10
rules: {ending: manual}
characters:
  - {name: Shaman, faction: red, at: [0, 0], archetype: shaman, wounds: 30, control: player}
  - {name: Troll, faction: red, at: [1, 0], archetype: troll, wounds: 30, control: player}
  - {name: Grunt, faction: red, at: [-2, 0], wounds: 30, control: player}
