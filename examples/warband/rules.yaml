# Every rule of a fight. What is under "data" is for the game's own screens.
format: 2
stock: false
max_ticks: 1500
rules: {facing: true, passives: [flanker]}

terrain:
  forest: {symbol: f, costs: {mounted: 3}, grants: cover}
  hill: {symbol: h, grants: high-ground}
  water: {symbol: w, cost: blocked}
  ford: {symbol: s, cost: 2, grants: wading}
  fire: {cost: 4, grants: burning}
  ash: {}

conditions:
  cover: {damage_taken_mult: "if(skill.tagged(missile), 0.4, 1)"}
  high-ground: {damage_mult: 1.25, damage_taken_mult: 0.85}
  wading: {damage_mult: 0.7, damage_taken_mult: 1.25}
  burning: {hp_per_tick: -9}
  flanker: {damage_mult: "if(other.angle >= 2 and distance == 1, 1.5, 1)"}
  shield: {damage_taken_mult: "if(skill.tagged(missile), 0.5, 1)"}
  pike-wall: {zone: true, damage_mult: "if(other.tagged(mounted), 2.5, 1)"}
  veteran: {to_hit: 0.04, adds: {max_hp: 6}}
  weapons: {damage_mult: 1.15}
  armour: {damage_taken_mult: 0.87}

skills:
  march: {action: move, distance: 1}
  gallop: {action: move, distance: 3}
  sword: {action: attack, range: 1, hit: 60%, damage: 24}
  pike: {action: attack, range: 2, hit: 50%, damage: 14}
  knife: {action: attack, range: 1, hit: 45%, damage: 10}
  arrow: {action: attack, tags: [missile], range: 22, hit: 45%, damage: 14, cooldown: 6, line_of_sight: true}
  lance: {action: charge, range: 4, distance: 4, damage: 55, cooldown: 6}
  sabre: {action: attack, range: 1, hit: 65%, damage: 28}
  mend: {action: heal, range: 22, healing: 30, cooldown: 2, criterion: lowest_hp}
  club: {action: attack, range: 1, area: 1, hit: 70%, damage: 30, cooldown: 2}
  meteor: {action: attack, range: 0, area: 6, damage: 70, friendly_fire: true, leaves: fire, data: {recharge: 70, burns: 24}}

archetypes:
  swords:
    hp: 120
    passives: [shield]
    skills: [sword, march]
    data: {name: Swords, files: 16, cost: 100, note: Shields halve arrows. The best in a plain melee.}
  pikes:
    hp: 105
    passives: [pike-wall]
    skills: [pike, march]
    data: {name: Pikes, files: 16, cost: 100, note: Two ranks strike at once. Deadly to riders.}
  archers:
    hp: 60
    skills:
      - knife
      - arrow
      - {skill: march, triggers: {scope: enemy, tests: [{test: in_range, value: 20}, {test: in_sight}], not: true}}
    data: {name: Archers, files: 12, cost: 110, note: "Shoot 22 hexes, over your own ranks. Frail."}
  riders:
    hp: 170
    tags: [mounted]
    skills: [sabre, lance, gallop]
    data: {name: Riders, files: 8, cost: 120, note: "Three times as fast, but not in forest. Go round, and hit from behind."}
  healers:
    hp: 60
    skills:
      - mend
      - knife
      - {skill: march, triggers: {scope: enemy, test: in_range, value: 16, not: true}}
    data: {name: Healers, files: 4, cost: 80, note: Mend the worst hurt within 22 hexes.}
  ogres:
    hp: 520
    skills: [club, march]
    data: {name: Ogres, files: 3, note: Each swing strikes all who stand near.}
