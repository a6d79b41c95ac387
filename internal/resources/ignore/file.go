// Package ignore reads the ignore rules of files and Baselines. Package diff applies them.
package ignore

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"driftline.dev/driftline/api/v1alpha1"
	"driftline.dev/driftline/internal/kube/safeyaml"
	"driftline.dev/driftline/internal/resources/diff"
)

const maxFileBytes = 1 << 20

// ReadFiles reads files of ignore rules. An unknown key is refused, since a misspelt one would widen its rule.
func ReadFiles(paths []string) ([]diff.Rule, error) {
	var rules []diff.Rule
	for _, path := range paths {
		written, err := readFile(path)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		for i, one := range written {
			rule, err := diff.RuleSpec(one).Compile(fmt.Sprintf("%s: rule %d", path, i+1))
			if err != nil {
				return nil, err
			}
			rules = append(rules, rule)
		}
	}
	return rules, nil
}

// ruleList is a document of an ignore file, and the part of a Baseline's spec that has its rules.
type ruleList[Rule any] struct {
	Ignore []Rule `json:"ignore"`
}

func readFile(path string) ([]v1alpha1.IgnoreRule, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer file.Close()
	text, err := safeyaml.ReadText(file, maxFileBytes)
	if err != nil {
		return nil, err
	}
	documents, err := safeyaml.ParseAll(text)
	if err != nil {
		return nil, err
	}
	var rules []v1alpha1.IgnoreRule
	for _, document := range documents {
		content, err := document.JSONOfStrings()
		if err != nil {
			return nil, err
		}
		// IgnoreRule decodes itself and allows unknown keys, so they are looked for with RuleSpec.
		strict := json.NewDecoder(bytes.NewReader(content))
		strict.DisallowUnknownFields()
		var list ruleList[v1alpha1.IgnoreRule]
		if err := cmp.Or(strict.Decode(new(ruleList[diff.RuleSpec])), json.Unmarshal(content, &list)); err != nil {
			return nil, explain(err)
		}
		rules = append(rules, list.Ignore...)
	}
	return rules, nil
}

// explain words a decoding error without the names of Go types.
func explain(err error) error {
	const expected = "expected a list of rules under the key ignore"
	wrongType, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !ok:
		return fmt.Errorf("%s: %s", expected, strings.TrimPrefix(err.Error(), "json: "))
	case wrongType.Field == "" || wrongType.Field == "ignore":
		return errors.New(expected)
	}
	return fmt.Errorf("%s has the wrong type; paths and managers are lists of strings, and the other parts are strings", wrongType.Field)
}
