module github.com/fraysim/fray/examples

go 1.23.0

require (
	github.com/fraysim/fray v0.0.0
	github.com/gdamore/tcell/v2 v2.9.0
	github.com/mattn/go-runewidth v0.0.24
	github.com/stretchr/testify v1.11.1
)

require (
	github.com/clipperhouse/uax29/v2 v2.2.0 // indirect
	github.com/davecgh/go-spew v1.1.1 // indirect
	github.com/gdamore/encoding v1.0.1 // indirect
	github.com/lucasb-eyer/go-colorful v1.2.0 // indirect
	github.com/mlange-42/arche v0.15.3 // indirect
	github.com/pmezard/go-difflib v1.0.0 // indirect
	go.yaml.in/yaml/v3 v3.0.4 // indirect
	golang.org/x/sys v0.35.0 // indirect
	golang.org/x/term v0.34.0 // indirect
	golang.org/x/text v0.28.0 // indirect
	gopkg.in/yaml.v3 v3.0.1 // indirect
)

replace github.com/fraysim/fray => ../
