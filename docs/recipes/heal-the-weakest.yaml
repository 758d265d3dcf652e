# Heal the weakest wounded ally in range.
max_ticks: 12
rules: {ending: manual}
characters:
  - name: Medic
    faction: blue
    at: [-3, 0]
    skills:
      - skill: heal
        criterion: lowest_hp
        filter: [{test: in_range, value: 5}, {test: hp_below, value: 100%}]
  - {name: Page, faction: blue, at: [-2, 0], hp: 20, control: player}
  - {name: Grazed, faction: blue, at: [-1, 0], hp: 80, max_hp: 100, control: player}
  - {name: Maimed, faction: blue, at: [1, 0], hp: 40, max_hp: 100, control: player}
  - {name: Lost, faction: blue, at: [5, 0], hp: 10, max_hp: 100, control: player}
