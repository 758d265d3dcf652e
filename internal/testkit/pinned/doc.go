// Package pinned holds every build to battles that the first release stored. See testdata/README.md.
package pinned
