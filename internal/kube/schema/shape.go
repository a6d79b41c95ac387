package schema

import (
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	k8sschema "k8s.io/apimachinery/pkg/runtime/schema"
	kjson "k8s.io/apimachinery/pkg/util/json"
)

// shape is the part of an OpenAPI v3 schema that a comparison uses.
type shape struct {
	Ref         string            `json:"$ref"`
	AllOf       []*shape          `json:"allOf"`
	Format      string            `json:"format"`
	Pattern     string            `json:"pattern"`
	Properties  map[string]*shape `json:"properties"`
	Entries     entryShape        `json:"additionalProperties"`
	Items       *shape            `json:"items"`
	Default     defaultValue      `json:"default"`
	ListType    string            `json:"x-kubernetes-list-type"`
	ListKeys    []string          `json:"x-kubernetes-list-map-keys"`
	MapType     string            `json:"x-kubernetes-map-type"`
	MergeKey    string            `json:"x-kubernetes-patch-merge-key"`
	IntOrString bool              `json:"x-kubernetes-int-or-string"`
	Open        bool              `json:"x-kubernetes-preserve-unknown-fields"`
	Kinds       []struct {
		Group   string `json:"group"`
		Version string `json:"version"`
		Kind    string `json:"kind"`
	} `json:"x-kubernetes-group-version-kind"`

	// target is the shape that Ref names.
	target *shape
}

// entryShape is additionalProperties, which is a schema or a boolean.
type entryShape struct{ shape *shape }

func (e *entryShape) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	if in.PeekKind() != '{' {
		return in.SkipValue()
	}
	return json.UnmarshalDecode(in, &e.shape)
}

// defaultValue decodes whole numbers as int64, so that they equal the values in decoded objects.
type defaultValue struct{ value any }

func (d *defaultValue) UnmarshalJSON(data []byte) error { return kjson.Unmarshal(data, &d.value) }

// resolved returns the target of a reference, or else s itself.
func (s *shape) resolved() *shape {
	if s != nil && s.target != nil {
		return s.target
	}
	return s
}

func (s *shape) link(named map[string]*shape) {
	if s == nil {
		return
	}
	if len(s.AllOf) == 1 && s.AllOf[0] != nil && s.AllOf[0].Ref != "" {
		s.Ref = s.AllOf[0].Ref
	}
	s.target = named[strings.TrimPrefix(s.Ref, "#/components/schemas/")]
	for _, property := range s.Properties {
		property.link(named)
	}
	s.Entries.shape.link(named)
	s.Items.link(named)
}

// parseDocument returns the kinds of one group version's OpenAPI v3 document.
func parseDocument(data []byte) (map[k8sschema.GroupVersionKind]*shape, error) {
	var document struct {
		Components struct {
			Schemas map[string]*shape `json:"schemas"`
		} `json:"components"`
	}
	if err := json.Unmarshal(data, &document); err != nil {
		return nil, err
	}
	kinds := map[k8sschema.GroupVersionKind]*shape{}
	for _, s := range document.Components.Schemas {
		if s == nil {
			continue
		}
		s.link(document.Components.Schemas)
		for _, k := range s.Kinds {
			kinds[k8sschema.GroupVersionKind(k)] = s
		}
	}
	return kinds, nil
}
