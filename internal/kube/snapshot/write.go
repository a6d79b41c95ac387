package snapshot

import (
	"bufio"
	"bytes"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"sigs.k8s.io/yaml"
)

// listFormat lays out a List as kubectl does, with its kind last, so that a cut-off file is never a valid one.
type listFormat struct {
	open, between, close string
	item                 func([]byte) ([]byte, error)
}

var (
	yamlList = listFormat{"---\napiVersion: v1\nitems:\n", "", "kind: List\n", func(item []byte) ([]byte, error) {
		return yaml.JSONToYAML(bytes.Join([][]byte{[]byte("["), item, []byte("]")}, nil))
	}}
	jsonList = listFormat{"{\n  \"apiVersion\": \"v1\",\n  \"items\": [\n    ", ",\n    ", "\n  ],\n  \"kind\": \"List\"\n}\n", func(item []byte) ([]byte, error) {
		return jsontext.AppendFormat(nil, item, jsontext.WithIndentPrefix("    "), jsontext.WithIndent("  "))
	}}
)

// WriteYAML writes a snapshot that was taken as one YAML document.
func (s *Snapshot) WriteYAML(w io.Writer) error { return s.write(w, yamlList) }

// WriteJSON writes a snapshot that was taken as one JSON value.
func (s *Snapshot) WriteJSON(w io.Writer) error { return s.write(w, jsonList) }

func (s *Snapshot) write(w io.Writer, format listFormat) error {
	out := bufio.NewWriter(w)
	writeItem := func(before string, item []byte) error {
		text, err := format.item(item)
		if err != nil {
			return err
		}
		_, err = out.Write(append([]byte(before), text...))
		return err
	}
	first, err := json.Marshal(s.header)
	if err != nil {
		return err
	}
	if err := writeItem(format.open, first); err != nil {
		return err
	}
	for _, record := range s.header.Kinds {
		for _, item := range s.objects[record.groupKind()] {
			if err := writeItem(format.between, item.JSON); err != nil {
				return err
			}
		}
	}
	if _, err := out.WriteString(format.close); err != nil {
		return err
	}
	return out.Flush()
}
