package bench

import (
	"flag"
	"os"
	"slices"
	"testing"
)

var (
	large = flag.Bool("large", false, "add the slowest sizes, up to 1,000,000 agents")
	full  = flag.Bool("full", false, "run the whole product of the matrix")
)

func TestMain(m *testing.M) {
	// A second for each of hundreds of cells would be too long. The command line is parsed later, and wins.
	if err := flag.Set("test.benchtime", "1x"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// sizes returns the sizes that the flags ask for: the usual ones, and the slow ones under -large.
func sizes(usual []int, slow ...int) []int {
	if *large {
		usual = slices.Concat(usual, slow)
	}
	return slices.DeleteFunc(usual, func(agents int) bool { return testing.Short() && agents > 10_000 })
}
