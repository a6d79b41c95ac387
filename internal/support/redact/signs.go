package redact

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// secretNames must match a whole name, and secretWords any part of one.
	secretNames = []string{"files", "users", "data", "content", "env", "config", "values", "manifests"}
	secretWords = []string{
		"token", "secret", "passw", "pwd", "credential", "userdata", "customdata", "cloudinit", "ignition", "command", "cmd", "script", "patch",
		"proxy", "envs", "auth", "inline", "protected", "keydata", "kubeconfig", "environment",
	}
	separators = strings.NewReplacer("-", "", "_", "")
)

// secretName reports whether a name suggests a secret. It errs towards hiding.
func secretName(field string) bool {
	name := separators.Replace(strings.ToLower(field))
	return slices.Contains(secretNames, name) || strings.HasSuffix(name, "pass") || name != "key" && strings.HasSuffix(strings.TrimSuffix(name, "s"), "key") ||
		slices.ContainsFunc(secretWords, func(word string) bool { return strings.Contains(name, word) })
}

var (
	assignment = regexp.MustCompile(`([\w-]+)=`)
	// printedKey is a key of a map that Go has printed.
	printedKey = regexp.MustCompile(`[\w-]+:`)
	// credentialURL has a user or a query, either of which can be a credential.
	credentialURL = regexp.MustCompile(`://([^/\s]*@|\S*\?)`)
)

// Text reports whether a string, or one in a list, looks secret under any name: a script, a URL with a credential,
// or an argument that sets one.
func Text(value any) bool {
	switch value := value.(type) {
	case string:
		return strings.Contains(value, "\n") || credentialURL.MatchString(value) || CredentialText(value) ||
			strings.HasPrefix(value, "--") && secretName(value) ||
			slices.ContainsFunc(assignment.FindAllStringSubmatch(value, -1), func(match []string) bool { return secretName(match[1]) })
	case []any:
		return slices.ContainsFunc(value, Text)
	}
	return false
}

// manifestCopies are the annotations in which deploy tools and conversion webhooks keep a whole manifest.
var manifestCopies = []string{
	"kubectl.kubernetes.io/last-applied-configuration", "kubernetes-fleet.io/last-applied-configuration",
	"kapp.k14s.io/original", "objectset.rio.cattle.io/applied", "banzaicloud.com/last-applied", "cluster.x-k8s.io/conversion-data",
}

// HoldsManifest reports whether an annotation is a copy of the whole manifest, secrets included.
func HoldsManifest(annotation string) bool { return slices.Contains(manifestCopies, annotation) }
