package document

import (
	"errors"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/fraysim/fray/internal/load/spelling"
	"github.com/fraysim/fray/internal/rules/limit"
)

// parseYAML gives the parser the text as it is, and then repairs no more of it than it must.
func (s *Source) parseYAML() (*Node, *Problem) {
	if problem := s.census(); problem != nil {
		return nil, problem
	}
	text, size := s.Text, s.Size
	root, problem := s.parse(text)
	plain, plainSize, wasValid := root, s.Size, problem == nil
	for _, repair := range repairs {
		if problem == nil && !isMisread(root, text) {
			break
		}
		if repaired := repair.apply(text); repaired != text {
			text, s.Size = repaired, size
			root, problem = s.parse(text)
		}
	}
	if problem != nil && wasValid { // The wide space was text after all.
		root, problem, s.Size = plain, nil, plainSize
	}
	return root, problem
}

func (s *Source) parse(text string) (*Node, *Problem) {
	documents, fault := readDocuments(text)
	if fault != nil {
		return nil, s.explain(fault)
	}
	if len(documents) == 0 {
		return &Node{Line: 1, Column: 1, Source: s}, nil
	}
	converter := converter{source: s, anchors: map[*yaml.Node]measured{}}
	root := converter.convert(documents[0], 0)
	if len(documents) > 1 {
		converter.fail(documents[1], "a second document starts here; a file holds one, so remove the --- or use include")
	}
	return root.node, converter.problem
}

// readDocuments returns the first two documents that aren't empty.
func readDocuments(text string) (documents []*yaml.Node, fault *syntaxError) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for len(documents) < 2 {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, describe(decoder, err)
		}
		if root := document.Content[0]; root.Kind != yaml.ScalarNode || root.Value != "" || root.Style != 0 {
			documents = append(documents, root)
		}
	}
	return documents, nil
}

// measured is a node, with the bytes and the nesting that it would take with its aliases written out.
type measured struct {
	node        *Node
	size, depth int
}

// converter turns the parser's nodes into ours. An alias shares its anchor's node, so a bomb is measured but never built.
type converter struct {
	source  *Source
	anchors map[*yaml.Node]measured
	problem *Problem
	inText  bool // under a key whose value is the user's own, where only YAML's rules apply
}

func isTextKey(key *Node) bool {
	word := spelling.Keyword(key.Text)
	return word == "data" || word == "name"
}

func (c *converter) fail(at *yaml.Node, cause string) {
	if c.problem == nil {
		problem := c.source.problem(at.Line, at.Column, cause)
		c.problem = &problem
	}
}

func (c *converter) convert(from *yaml.Node, depth int) measured {
	if from.Kind == yaml.AliasNode {
		return c.alias(from, depth)
	}
	node := &Node{Line: int32(from.Line), Column: int32(from.Column), Source: c.source}
	result := measured{node: node, size: len(from.Value) + 2}
	if from.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(from.Tag, "!!") {
		c.fail(from, "YAML reads "+spelling.Quote(from.Tag)+" as a tag, which has no meaning here; put text in quotes")
	}
	if from.Kind == yaml.ScalarNode {
		setScalar(node, from)
	} else {
		c.collection(&result, from, depth+1)
	}
	if from.Anchor != "" {
		c.anchors[from] = result
	}
	return result
}

func setScalar(node *Node, from *yaml.Node) {
	node.Kind, node.Text = Scalar, from.Value
	node.Block = from.Style&yaml.LiteralStyle != 0
	node.Quoted = from.Style&^yaml.TaggedStyle != 0 || from.Style != 0 && from.Tag == "!!str"
	if !node.Quoted && from.Tag == "!!null" {
		node.Kind = Null
	}
}

func (c *converter) alias(from *yaml.Node, depth int) measured {
	anchor, done := c.anchors[from.Alias]
	switch {
	case !done:
		c.fail(from, "this alias is inside the anchor that it names")
		return measured{node: &Node{}}
	case depth+anchor.depth > limit.Depth:
		c.fail(from, TooDeep)
	}
	if c.source.Size += anchor.size; c.source.Size > limit.FileBytes {
		c.fail(from, TooLarge+", once its aliases are expanded")
	}
	return anchor
}

func (c *converter) collection(result *measured, from *yaml.Node, depth int) {
	node := result.node
	node.Kind, node.Items, result.depth = List, make([]*Node, len(from.Content)), 1
	if depth > limit.Depth {
		c.fail(from, TooDeep)
	}
	merges, inText := false, c.inText
	for index, content := range from.Content {
		if c.problem != nil {
			return
		}
		c.inText = inText || from.Kind == yaml.MappingNode && index%2 == 1 && content.Content != nil && isTextKey(node.Items[index-1])
		item := c.convert(content, depth)
		c.inText = inText
		node.Items[index], from.Content[index] = item.node, nil // The parser's tree is the larger, so let it go.
		result.size, result.depth = result.size+item.size, max(result.depth, item.depth+1)
		if from.Kind == yaml.MappingNode && index%2 == 0 {
			merges = merges || isMergeKey(item.node)
			if item.node.Kind > Scalar {
				c.fail(content, "a key must be a word, not "+item.node.Describe())
			}
		}
	}
	if from.Kind == yaml.MappingNode {
		node.Kind = Mapping
	}
	if from.Kind == yaml.MappingNode && from.Style&yaml.FlowStyle != 0 && !inText && c.problem == nil {
		rejoinCommas(node)
	}
	if merges && c.problem == nil {
		c.merge(node)
	}
}

// rejoinCommas undoes YAML's reading of {hit: 0,5} as hit: 0 and a key 5, so that the mistake is seen for what it is.
func rejoinCommas(node *Node) {
	kept := node.Items[:0]
	for key, value := range node.Pairs() {
		if len(kept) > 0 && value.Kind == Null && value.Text == "" && continuesNumber(kept[len(kept)-1], key) {
			number := kept[len(kept)-1]
			kept[len(kept)-1] = number.Saying(number.Text + "," + key.Text)
		} else {
			kept = append(kept, key, value)
		}
	}
	node.Items = kept
}

func continuesNumber(number, key *Node) bool {
	const longest = 30
	return number.Kind == Scalar && key.Line == number.Line && int(key.Column-number.Column) == len(number.Text)+1 &&
		len(number.Text) < longest && strings.Trim(number.Text, "+-0123456789,") == "" && strings.Trim(key.Text, "0123456789.%") == ""
}

func isMergeKey(key *Node) bool { return key.Text == "<<" && !key.Quoted }

// merge replaces each << with the keys that the mapping doesn't have itself. Earlier sources win.
func (c *converter) merge(node *Node) {
	var own, merged, sources []*Node
	taken, fold := map[string]bool{}, spelling.Keyword
	if c.inText {
		fold = func(key string) string { return key }
	}
	for key, value := range node.Pairs() {
		switch {
		case !isMergeKey(key):
			own, taken[fold(key.Text)] = append(own, key, value), true
		case value.Kind == List:
			sources = append(sources, value.Items...)
		default:
			sources = append(sources, value)
		}
	}
	for _, source := range sources {
		if source.Kind != Mapping {
			problem := node.Problem("", "<< merges mappings, not "+source.Describe())
			c.problem = &problem
		}
		for key, value := range source.Pairs() {
			if folded := fold(key.Text); !taken[folded] {
				merged, taken[folded] = append(merged, key, value), true
			}
		}
	}
	node.Items = slices.Concat(merged, own)
}
