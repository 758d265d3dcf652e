// Library is the main package of libfray and of fray.wasm. "make bindings" builds both.
package main

func main() {}
