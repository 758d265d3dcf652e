// Package ruletest has only tests. Each is a sentence of docs/rules.md or cookbook.md, checked
// through the public API against values worked out from the page.
package ruletest
