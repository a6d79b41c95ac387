// Package redact tells which fields of providers' objects may hold secrets, so that no output shows their values.
package redact

import (
	"regexp"
	"slices"
	"strings"
)

var (
	sensitiveNames = []string{"files", "users", "data", "content", "env", "config", "values", "manifests"}
	sensitiveWords = []string{
		"token", "secret", "passw", "credential", "userdata", "customdata", "cloudinit", "ignition", "command", "cmd", "script", "patch",
		"proxy", "envs", "auth", "inline", "protected", "keydata", "kubeconfig", "environment",
	}
)

// Name reports whether a field's name suggests a secret. It judges by name, since providers' schemas are open. It errs towards hiding.
func Name(field string) bool {
	name := strings.NewReplacer("-", "", "_", "").Replace(strings.ToLower(field))
	return slices.Contains(sensitiveNames, name) || name != "key" && strings.HasSuffix(strings.TrimSuffix(name, "s"), "key") ||
		slices.ContainsFunc(sensitiveWords, func(word string) bool { return strings.Contains(name, word) })
}

var (
	assignment = regexp.MustCompile(`([\w-]+)=`)
	// loadedURL has a user or a query, either of which can be a credential.
	loadedURL = regexp.MustCompile(`://([^/\s]*@|\S*\?)`)
)

// Text catches what a harmless name can hold: a script, a URL with a credential, or an argument list with one.
func Text(value any) bool {
	switch value := value.(type) {
	case string:
		return strings.Contains(value, "\n") || loadedURL.MatchString(value) || strings.HasPrefix(value, "--") && Name(value) ||
			slices.ContainsFunc(assignment.FindAllStringSubmatch(value, -1), func(match []string) bool { return Name(match[1]) })
	case []any:
		return slices.ContainsFunc(value, Text)
	}
	return false
}

// Field reports whether a field of an object is secret, judging also by the name that a list item gives its value.
func Field(object map[string]any, field string) bool {
	name, _ := object["name"].(string)
	label, _ := object["key"].(string)
	return Name(field) || field == "value" && (Name(name) || Name(label))
}

// Within reports whether a JSON value is, or holds, something secret.
func Within(value any) bool {
	switch value := value.(type) {
	case []any:
		return slices.ContainsFunc(value, Within)
	case map[string]any:
		for field, inner := range value {
			if Field(value, field) || Within(inner) {
				return true
			}
		}
	}
	return Text(value)
}

// HoldsManifest reports whether an annotation is a deploy tool's or a conversion webhook's copy of the whole manifest, secrets included.
func HoldsManifest(annotation string) bool {
	return slices.Contains([]string{
		"kubectl.kubernetes.io/last-applied-configuration", "kubernetes-fleet.io/last-applied-configuration",
		"kapp.k14s.io/original", "objectset.rio.cattle.io/applied", "banzaicloud.com/last-applied", "cluster.x-k8s.io/conversion-data",
	}, annotation)
}
