package main

import "runtime/debug"

// release is set by the linker in "make dist".
var release string

// version is the release, or failing that the module's version, which "go install" records.
func version() string {
	if release != "" {
		return release
	}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}
