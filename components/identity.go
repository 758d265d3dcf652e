package components

// Identity is who a character is.
type Identity struct {
	ID      int32
	Profile int32 // its name, tags and data, in the catalog
}
