package kubefleet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	plainKey  = regexp.MustCompile(`^[\w$-]+$`)
	listIndex = regexp.MustCompile(`^(0|[1-9]\d*)$`)

	pointerUnescaper = strings.NewReplacer("~1", "/", "~0", "~")

	// stringMaps are the common fields in which a number is a key, such as a port in a ConfigMap.
	stringMaps = []string{"data", "stringData", "binaryData", "labels", "annotations", "matchLabels", "nodeSelector"}
)

// dottedPath rewrites a JSON pointer as diff writes paths. KubeFleet compares lists by position, so items have an
// index and no key. What has no such form, like the "-" of an appended item, stays a pointer.
func dottedPath(pointer string) string {
	rest, isPointer := strings.CutPrefix(pointer, "/")
	if !isPointer {
		return pointer
	}
	var path strings.Builder
	parent := ""
	for segment := range strings.SplitSeq(rest, "/") {
		key := pointerUnescaper.Replace(segment)
		switch {
		case key == "" || key == "-":
			return pointer
		case listIndex.MatchString(key) && !slices.Contains(stringMaps, parent):
			path.WriteString("[" + key + "]")
		case plainKey.MatchString(key):
			path.WriteString("." + key)
		default:
			path.WriteString("[" + strconv.Quote(key) + "]")
		}
		parent = key
	}
	return path.String()
}
