// This leaves and re-enters functions in every way that Go's runtime has, from inside nested loops.
package main

import (
	"fmt"
	"runtime"
	"slices"
)

type odd struct {
	bytes [27]byte
}

var sink []*odd

func deep(levels int) (sum int) {
	var room [40]int
	for index := range room {
		room[index] = levels + index
		if index == 20 && levels > 0 {
			sum += deep(levels - 1)
		}
	}
	return sum + room[levels%40]
}

//go:noinline
func faulty(kind int, nowhere *odd) (caught string) {
	defer func() { caught = fmt.Sprint(recover()) }()
	for turn := 0; ; turn++ {
		switch {
		case turn < 3:
			runtime.GC()
		case kind == 0:
			return string(nowhere.bytes[turn])
		case kind == 1:
			return string([]byte{1}[turn])
		case kind == 2:
			return fmt.Sprint(1 / (turn - 3))
		default:
			panic(turn)
		}
	}
}

// tangled has a loop with two ways in, which is left as it is.
func tangled(count int) int {
	if count%2 == 1 {
		goto second
	}
first:
	count += deep(1)
second:
	if count++; count < 1000 {
		goto first
	}
	return count
}

//go:noinline
func shift(bytes *[40]byte, from, to int) { *(*[27]byte)(bytes[to:]) = *(*[27]byte)(bytes[from:]) }

func main() {
	results := make(chan int)
	for worker := range 4 {
		go func() {
			sum := 0
			for outer := range 20 {
				for inner := range outer {
					runtime.Gosched()
					sum += deep(worker*100+inner) ^ outer
					sink = append(sink[:len(sink)%500], new(odd))
				}
			}
			results <- sum
		}()
	}
	sums := []int{<-results, <-results, <-results, <-results}
	slices.Sort(sums)
	fmt.Println(sums, tangled(2), tangled(3))
	for kind := range 4 {
		fmt.Println(faulty(kind, nil))
	}
	var bytes [40]byte
	for index := range bytes {
		bytes[index] = byte(index)
	}
	shift(&bytes, 0, 3)
	shift(&bytes, 9, 5)
	fmt.Println(bytes)
}
