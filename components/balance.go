package components

// Balance is how steady a character is, from 0 to 1. It leaves those bounds only while a tick's shifts are summed.
type Balance struct {
	Value Fixed
}
