package content

import (
	"encoding/json"

	"github.com/fraysim/fray/internal/shape"
)

// Schema returns a JSON Schema of the content file, with which editors complete and check it.
// It knows each field by itself. Only loading finds the mistakes that span several, such as an unknown id.
func Schema() []byte {
	name := shape.Object{"type": "string"}
	schema := format().scenario.Schema(shape.Object{
		"$schema": shape.Object{"description": "Where an editor finds this schema. The loader ignores it.", "type": "string"},
		"include": shape.Object{
			"description": "Files that are loaded first, in order. Their names are relative to this file.",
			"anyOf":       []shape.Object{{"type": "array", "items": name}, name, {"type": "null"}},
		},
	})
	schema["title"], schema["description"] = "Fray content", "Rules, skills and a scenario for Fray, in format 1."
	text, _ := json.MarshalIndent(schema, "", "  ") // Maps, text and numbers always marshal.
	return append(text, '\n')
}
