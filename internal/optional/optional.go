// Package optional reads the fields that content may leave out.
package optional

// Or returns what a pointer points to, or another value if it is nil.
func Or[T any](given *T, otherwise T) T {
	if given != nil {
		return *given
	}
	return otherwise
}
