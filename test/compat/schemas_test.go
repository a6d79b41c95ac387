package compat

import (
	"encoding/json"
	"path"
	"path/filepath"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"
)

func readCRDs(t *testing.T) []apiextensionsv1.CustomResourceDefinition {
	t.Helper()
	files, err := filepath.Glob("deploy/chart/crds/*.yaml")
	must(t, err)
	crds := make([]apiextensionsv1.CustomResourceDefinition, len(files))
	for i, file := range files {
		must(t, yaml.Unmarshal(read(t, file), &crds[i]))
	}
	return crds
}

func TestCRDs(t *testing.T) {
	t.Parallel()
	present := facts{}
	for _, crd := range readCRDs(t) {
		names := crd.Spec.Names
		present.add(names.Kind, "%s, %s", crd.Name, crd.Spec.Scope)
		for _, name := range append(names.ShortNames, names.Categories...) {
			present.add(names.Kind, "kubectl get %s", name)
		}
		for _, version := range crd.Spec.Versions {
			subject := names.Kind + " " + version.Name + " "
			if version.Served {
				addSchema(present, subject, version.Schema.OpenAPIV3Schema, nil)
			}
			if version.Subresources != nil && version.Subresources.Status != nil {
				present.add(subject+".status", "subresource")
			}
		}
	}
	hold(t, "crds.txt", present)
}

func TestChartValues(t *testing.T) {
	t.Parallel()
	var schema apiextensionsv1.JSONSchemaProps
	var defaults map[string]any
	must(t, json.Unmarshal(read(t, "deploy/chart/values.schema.json"), &schema))
	must(t, yaml.Unmarshal(read(t, "deploy/chart/values.yaml"), &defaults))
	present := facts{}
	addSchema(present, "values ", &schema, schema.Definitions)
	addDefaults(t, present, "values ", defaults)
	hold(t, "chart.txt", present)
}

// addSchema adds the fields of a JSON schema, with their types, values and defaults.
func addSchema(present facts, field string, schema *apiextensionsv1.JSONSchemaProps, definitions apiextensionsv1.JSONSchemaDefinitions) {
	if schema.Ref != nil {
		schema = new(definitions[path.Base(*schema.Ref)])
	}
	subject := strings.TrimSpace(field)
	if schema.Type != "" {
		present.add(subject, "%s", strings.TrimSpace(schema.Type+" "+schema.Format))
	}
	if schema.Default != nil {
		present.add(subject, "default %s", schema.Default.Raw)
	}
	if len(schema.XListMapKeys) > 0 {
		present.add(subject, "keyed by %s", strings.Join(schema.XListMapKeys, ", "))
	}
	for _, value := range schema.Enum {
		present.add(subject, "takes %s", value.Raw)
		present.add(subject, restriction+"enum")
	}
	for _, name := range schema.Required {
		present.add(subject, restriction+"requires %s", name)
	}
	for name, property := range schema.Properties {
		addSchema(present, field+"."+name, &property, definitions)
	}
	if schema.Items != nil {
		addSchema(present, field+"[]", schema.Items.Schema, definitions)
	}
	if more := schema.AdditionalProperties; more != nil && more.Schema != nil {
		addSchema(present, field+".*", more.Schema, definitions)
	}
}

func addDefaults(t *testing.T, present facts, field string, values map[string]any) {
	t.Helper()
	for name, value := range values {
		if nested, ok := value.(map[string]any); ok {
			addDefaults(t, present, field+"."+name, nested)
			continue
		}
		encoded, err := json.Marshal(value)
		must(t, err)
		present.add(field+"."+name, "default %s", encoded)
	}
}
