// Package sweep plays a scenario many times at every point of a grid of values, and counts what happens.
//
// Run i of every point has the seed Seed+i, and is mirrored if i is odd. So the runs of one point are
// independent, and the runs of two points are paired.
//
// A [Result] holds only integers, joined by sums and minimums. No order of work can change it, whether that
// comes from workers, shards or a resumed sweep. [Result.Summary] derives the statistics from it.
package sweep
