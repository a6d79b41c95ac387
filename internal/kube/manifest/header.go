package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"driftline.dev/driftline/internal/kube/safeyaml"
)

// header is the fields that identify an object or a list.
type header struct {
	APIVersion optionalString `json:"apiVersion"`
	Kind       optionalString `json:"kind"`
	Metadata   struct {
		Name      string `json:"name"`
		Namespace string `json:"namespace"`
		Continue  string `json:"continue"`
	} `json:"metadata"`
	Items presence `json:"items"`
}

// optionalString tells an absent field, which may be added, from an empty or null one.
type optionalString struct {
	value   string
	present bool
}

func (s *optionalString) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	s.present = true
	return json.UnmarshalDecode(dec, &s.value)
}

// presence is the kind of a field's value, or zero if the field is absent.
type presence jsontext.Kind

func (p *presence) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	*p = presence(dec.PeekKind())
	return dec.SkipValue()
}

// alreadyChecked skips a second search for duplicate keys.
var alreadyChecked = jsontext.AllowDuplicateNames(true)

// parseHeader takes valid, compact JSON.
func parseHeader(object []byte) (header, error) {
	var h header
	if object[0] != '{' {
		return h, errNotObject
	}
	err := json.Unmarshal(object, &h, alreadyChecked)
	if err == nil {
		return h, nil
	}
	// Only the fields of header can have the wrong type, so the pointer quotes nothing of the input.
	if wrongType, ok := errors.AsType[*json.SemanticError](err); ok {
		field := strings.Join(slices.Collect(wrongType.JSONPointer.Tokens()), ".")
		if field == "metadata" {
			return h, errors.New("metadata is not a mapping; the input may be cut off (truncated)")
		}
		return h, fmt.Errorf("%s is not a string; put it in quotes", field)
	}
	return h, safeyaml.ErrTooDeep
}

func (h header) hasListKind() bool { return strings.HasSuffix(h.Kind.value, "List") }

func (h header) hasType() bool { return h.APIVersion.value != "" && h.Kind.value != "" }

// checkObject returns why h, the header of object, does not identify an object.
func (h header) checkObject(object []byte) error {
	unnamed := h.Metadata.Name == ""
	switch {
	case unnamed && h.Kind.value == "Status" && reportsFailure(object):
		return errFailure
	case unnamed && h.Kind.value == "Table":
		return errTable
	case h.APIVersion.value == "" && h.Kind.value == "":
		return errNoType
	case h.APIVersion.value == "":
		return missingField("apiVersion")
	case h.Kind.value == "":
		return missingField("kind")
	case unnamed:
		return missingField("metadata.name")
	case len(object) > MaxObjectBytes:
		return errObjectTooLarge
	case isTooDeep(object):
		return safeyaml.ErrTooDeep
	}
	return nil
}

func missingField(field string) error {
	return fmt.Errorf("there is no %s; this is cut off (truncated) or not a Kubernetes object", field)
}

func reportsFailure(status []byte) bool {
	var fields struct {
		Status string `json:"status"`
	}
	return json.Unmarshal(status, &fields) == nil && fields.Status == "Failure"
}

func isTooDeep(object []byte) bool {
	// Counting brackets is far cheaper than walking, and is enough for nearly every object.
	if bytes.Count(object, []byte("{"))+bytes.Count(object, []byte("[")) <= safeyaml.MaxDepth {
		return false
	}
	dec := jsontext.NewDecoder(bytes.NewBuffer(object), alreadyChecked)
	for dec.StackDepth() <= safeyaml.MaxDepth {
		if _, err := dec.ReadToken(); err != nil {
			return false
		}
	}
	return true
}

// inheritType gives an item of a typed list the apiVersion and kind that the API server leaves out.
func (h *header) inheritType(list header, item []byte) []byte {
	// No real type is longer, and copying one of any length into each item could fill the memory.
	const maxTypeBytes = 400
	kind := strings.TrimSuffix(list.Kind.value, "List")
	if kind == "" || h.Metadata.Name == "" || len(kind)+len(list.APIVersion.value) > maxTypeBytes {
		return item
	}
	if !h.Kind.present {
		h.Kind.value = kind
		item = prependField(item, "kind", kind)
	}
	if !h.APIVersion.present {
		h.APIVersion.value = list.APIVersion.value
		item = prependField(item, "apiVersion", list.APIVersion.value)
	}
	return item
}

// prependField takes an object that has at least one field.
func prependField(object []byte, name, value string) []byte {
	field, _ := jsontext.AppendQuote([]byte(`{"`+name+`":`), value) // value came from valid JSON
	return slices.Concat(field, []byte(","), object[1:])
}
