// Package routetest holds routed movement to its promises, on seeded random boards and through the public API.
// By default it plays a few hundred boards for each. For more:
//
//	go test ./internal/testkit/routetest -boards 10000
package routetest
