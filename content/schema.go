package content

import (
	"encoding/json"

	"github.com/fraysim/fray/internal/load/schema"
)

// Schema returns a JSON Schema of the content file, with which editors complete and check it.
// It knows each field by itself. Only loading finds the mistakes that span several, such as an unknown id.
func Schema() []byte {
	name := schema.Object{"type": "string"}
	schema := format().scenario.Schema(schema.Object{
		"$schema": schema.Object{"description": "Where an editor finds this schema. The loader ignores it.", "type": "string"},
		"include": schema.Object{
			"description": "Files that are loaded first, in order. Their names are relative to this file.",
			"anyOf":       []schema.Object{{"type": "array", "items": name}, name, {"type": "null"}},
		},
	})
	schema["title"], schema["description"] = "Fray content", "Rules, skills and a scenario for Fray, in format 1 or 2."
	text, _ := json.MarshalIndent(schema, "", "  ") // Maps, text and numbers always marshal.
	return append(text, '\n')
}
