package reference_test

import (
	"testing"

	"github.com/fraysim/fray/internal/testkit/randombattle"
)

func TestTheEnginesAgreeOnCrowdsOfDuellists(t *testing.T) {
	eachSeed(t, 24, func(t *testing.T, seed uint64) {
		trial{ticks: 12, commands: int(seed%3) / 2 * 3, explain: 1}.agree(t, randombattle.Duellists(seed, []int{27, 48, 75}[seed%3]))
	})
}

func TestTheEnginesAgreeOnAlteredStockBattles(t *testing.T) {
	eachSeed(t, 60, func(t *testing.T, seed uint64) {
		trial{ticks: 10, commands: int(seed%3) / 2 * 3, explain: 1}.agree(t, randombattle.AlteredStock(seed, 20+int(seed*7%60)))
	})
}

func TestWorkersChangeNothingInACrowdOfDuellists(t *testing.T) {
	eachSeed(t, 2, func(t *testing.T, seed uint64) { workersAgree(t, randombattle.Duellists(seed, 4800)) })
}

func TestTheEnginesAgreeWhenEveryoneHasAThresholdOfItsOwn(t *testing.T) {
	eachSeed(t, 4, func(t *testing.T, seed uint64) { trial{ticks: 5, explain: 4}.agree(t, randombattle.Thresholds(seed)) })
}
