package v1alpha1

import (
	"encoding/json"
	"slices"
	"strings"
)

// plainIgnoreRule has the fields of IgnoreRule and none of its methods.
//
// +kubebuilder:object:generate=false
type plainIgnoreRule IgnoreRule

var ignoreRuleParts = []string{"group", "kind", "namespace", "name", "paths", "managers"}

// UnmarshalJSON decodes the rule, and lists in Blank the parts that are null or an empty string.
func (r *IgnoreRule) UnmarshalJSON(data []byte) error {
	var parts map[string]json.RawMessage
	if err := json.Unmarshal(data, &parts); err != nil {
		return err
	}
	*r = IgnoreRule{}
	for name, value := range parts {
		if slices.Contains(ignoreRuleParts, strings.ToLower(name)) && (string(value) == "null" || string(value) == `""`) {
			r.Blank = append(r.Blank, strings.ToLower(name))
		}
	}
	slices.Sort(r.Blank)
	return json.Unmarshal(data, (*plainIgnoreRule)(r))
}

// MarshalJSON writes the parts in Blank as null, so that reading and updating a Baseline does not widen its rules.
func (r IgnoreRule) MarshalJSON() ([]byte, error) {
	data, err := json.Marshal(plainIgnoreRule(r))
	if err != nil || len(r.Blank) == 0 {
		return data, err
	}
	parts := map[string]json.RawMessage{}
	for _, name := range r.Blank {
		parts[name] = json.RawMessage("null")
	}
	// A part that has been given a value since replaces its null.
	if err := json.Unmarshal(data, &parts); err != nil {
		return nil, err
	}
	return json.Marshal(parts)
}
