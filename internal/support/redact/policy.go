// Package redact is the one policy for which fields may hold secrets. Differences, plans, node changes and snapshots
// all ask it, so that what one of them hides is not shown by another.
package redact

import (
	"fmt"
	"slices"
	"strings"
)

// Policy says which fields of one family of kinds are secret.
type Policy int

// The families of kinds.
const (
	// Ordinary kinds hold a secret only by wrapping a Secret, or in an annotation that copies a manifest.
	Ordinary Policy = iota
	// Secret is Kubernetes' own kind, in which nearly everything is secret.
	Secret
	// NodeClass is any provider's description of how to launch a node. It holds user data.
	NodeClass
	// ClusterAPI is Cluster API's kinds and those of its providers. They hold bootstrap files and commands.
	ClusterAPI
)

// For returns the policy for a kind.
func For(group, kind string) Policy {
	switch {
	case group == "" && kind == "Secret":
		return Secret
	case strings.HasSuffix(kind, "NodeClass"):
		return NodeClass
	case strings.HasSuffix(group, "cluster.x-k8s.io"):
		return ClusterAPI
	}
	return Ordinary
}

// Name reports whether a field is secret by its name alone, at any depth beneath spec or status.
// Providers' schemas are open, so names are all there is to go by.
func (p Policy) Name(field string) bool {
	switch p {
	case Ordinary:
		return false
	case NodeClass:
		// Boot scripts are under bootstrap and, on GCP, under metadata. httpTokens is a switch that every EC2 class has,
		// so hiding it would make each plan from a snapshot uncertain.
		lower := strings.ToLower(field)
		return lower == "metadata" || strings.Contains(lower, "bootstrap") || secretName(field) && field != "httpTokens"
	case ClusterAPI:
		// A Cluster's variables fill the files and commands of its templates.
		return field == "variables" || secretName(field)
	default:
		return secretName(field)
	}
}

// Field is Name for a field of an object. It also knows the list item {name: PASSWORD, value: ...}.
func (p Policy) Field(object map[string]any, field string) bool {
	name, _ := object["name"].(string)
	key, _ := object["key"].(string)
	return p.Name(field) || field == "value" && (p.Name(name) || p.Name(key))
}

// Drop removes the secret fields from a JSON value, at any depth.
func (p Policy) Drop(value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			p.Drop(item)
		}
	case map[string]any:
		// They are found before any goes, because an item's name decides on its value.
		var secret []string
		for field, inner := range value {
			if p.Field(value, field) || Text(inner) {
				secret = append(secret, field)
			} else {
				p.Drop(inner)
			}
		}
		for _, field := range secret {
			delete(value, field)
		}
	}
}

// Hides reports whether JSON values at a path of an object must not be shown. The path has the names of
// the fields from the object's root, and of the list items on the way.
func (p Policy) Hides(path []string, values ...any) bool {
	switch {
	case slices.ContainsFunc(path, HoldsManifest):
		return true
	case under(path, "metadata", "labels"):
		return false
	case p == Ordinary:
		return wrapsSecret(values)
	case p == Secret && !under(path, "metadata"):
		// Listing what is harmless also covers a misspelt stringData.
		return !under(path, "type") && !under(path, "immutable")
	case p == Secret && strings.Contains(fmt.Sprint(values...), "{"):
		return true // This may be a copy of the Secret, in an annotation that we do not know.
	}
	// The first step is metadata, spec or status, and says nothing. On GCP, spec.metadata holds boot scripts.
	return under(path, "spec", "metadata") || slices.ContainsFunc(path[min(1, len(path)):], p.Name) || p.within(values)
}

// HidesPrinted is Hides for a value that another program has printed with Go's %v, and may have cut short. Its
// fields cannot be told apart, so more is hidden.
func (p Policy) HidesPrinted(path []string, printed string) bool {
	switch {
	case p.Hides(path, printed), slices.Contains(path, "stringData"), strings.Contains(printed, "kind:Secret"):
		return true
	case p == Ordinary, under(path, "metadata", "labels"):
		return false
	case p == NodeClass:
		return len(path) < 2 || path[0] != "spec" || slices.ContainsFunc(printedKey.FindAllString(printed, -1), func(key string) bool {
			return p.Name(strings.TrimSuffix(key, ":"))
		})
	case p == ClusterAPI:
		return !under(path, "spec", "version") && !under(path, "spec", "replicas")
	}
	return under(path, "metadata")
}

// within reports whether a JSON value is, or holds, something secret.
func (p Policy) within(value any) bool {
	switch value := value.(type) {
	case []any:
		return slices.ContainsFunc(value, p.within)
	case map[string]any:
		for field, inner := range value {
			if p.Field(value, field) || p.within(inner) {
				return true
			}
		}
	}
	return Text(value)
}

// wrapsSecret reports whether a JSON value holds a whole Secret.
func wrapsSecret(value any) bool {
	switch value := value.(type) {
	case []any:
		return slices.ContainsFunc(value, wrapsSecret)
	case map[string]any:
		for _, inner := range value {
			if wrapsSecret(inner) {
				return true
			}
		}
		return value["kind"] == "Secret" && (value["data"] != nil || value["stringData"] != nil)
	}
	return false
}

func under(path []string, prefix ...string) bool {
	return len(path) >= len(prefix) && slices.Equal(path[:len(prefix)], prefix)
}
