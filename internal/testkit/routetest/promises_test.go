package routetest

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fraysim/fray/hex"
)

const (
	manual     = "rules: {ending: manual}"
	plainWalk  = "skills: {walk: {action: move}}"
	anySteps   = 1 << 20
	mostSteps  = 32
	characters = "characters:"
)

// errand is a walker with a hex to stand on, or some foes to get next to.
type errand struct {
	from, goal hex.Hex
	foes       []hex.Hex
	tag        string
	lines      []string
}

func (b *board) newErrand() errand {
	e := errand{from: b.take(), tag: b.tag(), lines: []string{b.String(), manual, plainWalk, characters}}
	slot := "walk"
	for range []int{0, 1, 1, 3}[b.IntN(4)] {
		e.foes = append(e.foes, b.take())
		e.lines = append(e.lines, fmt.Sprintf("  - {faction: red, at: %v, control: player}", e.foes[len(e.foes)-1]))
	}
	if e.foes == nil {
		e.goal = b.take()
		slot = fmt.Sprintf("{skill: walk, target: hex, at: %v}", e.goal)
	}
	e.lines = append(e.lines, fmt.Sprintf("  - {name: Walker, faction: blue, at: %v, tags: [%s], skills: [%s]}", e.from, e.tag, slot))
	return e
}

func (e errand) cost(costs map[hex.Hex]int) (int, bool) {
	if e.foes == nil {
		cost, found := costs[e.goal]
		return cost, found
	}
	return beside(costs, e.foes...)
}

// ticks returns how long the errand takes, which for a move of one hex a tick is what it pays, and all that it waits.
func (e errand) ticks(t *testing.T, seed, most int) int {
	t.Helper()
	battle := begin(t, uint64(seed), e.lines...)
	for battle.Tick() <= most {
		if _, done := e.cost(map[hex.Hex]int{where(battle, "Walker"): 0}); done {
			break
		}
		battle.Step()
	}
	return battle.Tick()
}

func TestAnUnobstructedMoverTakesACheapestWalk(t *testing.T) {
	eachBoard(t, func(seed int, b *board) bool {
		e := b.newErrand()
		cost, found := e.cost(b.cheapest(e.from, e.tag, anySteps, nil))
		if found {
			require.Equal(t, cost, e.ticks(t, seed, cost), "seed %d\n%s", seed, strings.Join(e.lines, "\n"))
		}
		return found
	})
}

func TestAWalkerWithAFreePathPaysAtMostTwiceItsCostPlusFour(t *testing.T) {
	detours, worst := 0, 0
	eachBoard(t, func(seed int, b *board) bool {
		e := b.newErrand()
		idlers, taken := b.addIdlers(len(b.plain) / 3)
		for _, foe := range e.foes {
			taken[foe] = true
		}
		cost, found := e.cost(b.cheapest(e.from, e.tag, mostSteps, taken))
		if !found {
			return false
		}
		e.lines = append(e.lines, idlers...)
		ticks := e.ticks(t, seed, 2*cost+4)
		require.LessOrEqual(t, ticks, 2*cost+4, "seed %d\n%s", seed, strings.Join(e.lines, "\n"))
		if walk, _ := e.cost(b.cheapest(e.from, e.tag, anySteps, nil)); walk < cost {
			detours++
		}
		worst = max(worst, ticks-cost)
		return true
	})
	t.Logf("%d of %d boards needed a detour, and the most that a walker paid over its free path was %d", detours, *boards, worst)
	assert.Greater(t, detours, *boards/10)
}

func TestAMoverWithNoWalkGoesAsNearAsItCanAndStays(t *testing.T) {
	eachBoard(t, func(seed int, b *board) bool {
		from, foe := b.take(), b.take()
		for _, at := range foe.Ring(1 + b.IntN(3)) {
			if at.Within(b.radius) && at != from {
				b.ground[at] = "wall"
			}
		}
		costs := b.cheapest(from, "man", anySteps, nil)
		if _, found := beside(costs, foe); found {
			return false
		}
		lines := []string{
			b.String(), manual, plainWalk, characters,
			fmt.Sprintf("  - {name: Walker, faction: blue, at: %v, skills: [walk]}\n  - {faction: red, at: %v, control: player}", from, foe),
		}
		battle := begin(t, uint64(seed), lines...)
		for range slices.Max(slices.Collect(maps.Values(costs))) {
			battle.Step()
		}
		nearest := slices.MinFunc(slices.Collect(maps.Keys(costs)), func(a, b hex.Hex) int { return a.Distance(foe) - b.Distance(foe) })
		end := where(battle, "Walker")
		require.Equal(t, nearest.Distance(foe), end.Distance(foe), "seed %d\n%s", seed, strings.Join(lines, "\n"))
		for range 10 {
			battle.Step()
			require.Equal(t, end, where(battle, "Walker"), "seed %d", seed)
		}
		return true
	})
}

// gait returns a move of any speed.
func (b *board) gait() string {
	return fmt.Sprintf("{action: move, distance: %d, tick_cost: %d, cooldown: %d}", []int{1, 1, 1, 2, 3}[b.IntN(5)], b.IntN(2), []int{0, 0, 1, 3}[b.IntN(4)])
}

func TestTwoWhoSeekEachOtherMeet(t *testing.T) {
	slowest := 0.0
	eachBoard(t, func(seed int, b *board) bool {
		one, other, gaits, tags := b.take(), b.take(), [2]string{b.gait(), b.gait()}, [2]string{b.tag(), b.tag()}
		if b.IntN(2) == 0 { // Twins on opposite hexes are the likeliest to go round each other.
			other, gaits[1], tags[1] = hex.At(-one.Q, -one.R), gaits[0], tags[0]
			b.mirror()
		}
		b.plain = slices.DeleteFunc(b.plain, func(at hex.Hex) bool { return at == other || b.ground[at] != "" })
		idlers, taken := b.addIdlers(b.IntN(2) * len(b.plain) / 5)
		cost, found := beside(b.cheapest(one, "man", mostSteps, taken), other)
		if !found || one == other || b.ground[one] != "" || b.ground[other] != "" {
			return false
		}
		lines := append([]string{
			b.String(), fmt.Sprintf("rules: {ending: manual, ties: %s}", []string{"fair", "fair", "alternating", "board_order"}[b.IntN(4)]),
			fmt.Sprintf("skills: {walk: %s, chase: %s}", gaits[0], gaits[1]), characters,
			fmt.Sprintf("  - {name: One, faction: blue, at: %v, tags: [%s, quarry], skills: [walk]}", one, tags[0]),
			fmt.Sprintf("  - {name: Other, faction: red, at: %v, tags: [%s], skills: [{skill: chase, filter: [{test: tagged, value: quarry}]}]}", other, tags[1]),
		}, idlers...)
		battle := begin(t, uint64(seed), lines...)
		for where(battle, "One").Distance(where(battle, "Other")) > 1 {
			// The slowest gait takes five ticks a step, and one alone could do it in that time.
			require.Less(t, battle.Tick(), 5*(2*cost+20), "seed %d\n%s", seed, strings.Join(lines, "\n"))
			battle.Step()
		}
		slowest = max(slowest, float64(battle.Tick())/float64(cost+1))
		return true
	})
	t.Logf("the slowest pair took %.1f ticks for each unit of the free path between them", slowest)
}

// mirror makes the ground the same after half a turn.
func (b *board) mirror() {
	for _, at := range disc(b.radius) {
		if opposite := hex.At(-at.Q, -at.R); at.Compare(opposite) < 0 {
			b.ground[opposite] = b.ground[at]
		}
	}
}

func TestAMoveAwayNeverEndsNearer(t *testing.T) {
	gains := 0
	eachBoard(t, func(seed int, b *board) bool {
		wolves, target := []hex.Hex{b.take()}, "enemy"
		if b.IntN(2) == 0 {
			wolves, target = append(wolves, b.take(), b.take()), "enemies"
		}
		lines := []string{
			b.String(), manual, fmt.Sprintf("skills: {walk: %s}", b.gait()), characters,
			fmt.Sprintf("  - {name: Deer, faction: blue, at: %v, skills: [{skill: walk, behavior: away, target: %s}]}", b.take(), target),
		}
		for _, at := range wolves {
			lines = append(lines, fmt.Sprintf("  - {faction: red, at: %v, control: player}", at))
		}
		idlers, _ := b.addIdlers(len(b.plain) / 5)
		battle := begin(t, uint64(seed), append(lines, idlers...)...)
		safety := func() int {
			deer := where(battle, "Deer")
			return deer.Distance(slices.MinFunc(wolves, func(a, b hex.Hex) int { return a.Distance(deer) - b.Distance(deer) }))
		}
		for range 30 {
			before := safety()
			battle.Step()
			require.GreaterOrEqual(t, safety(), before, "seed %d\n%s", seed, strings.Join(lines, "\n"))
			gains += safety() - before
		}
		return true
	})
	assert.Greater(t, gains, *boards)
}
