package text

import "strings"

// Glob reports whether s matches a pattern in which * stands for any text. Unlike in path.Match, that includes the
// slashes of label keys and context names.
func Glob(pattern, s string) bool {
	parts := strings.Split(pattern, "*")
	rest, found := strings.CutPrefix(s, parts[0])
	if len(parts) == 1 || !found {
		return found && rest == ""
	}
	for _, part := range parts[1 : len(parts)-1] {
		if _, rest, found = strings.Cut(rest, part); !found {
			return false
		}
	}
	return strings.HasSuffix(rest, parts[len(parts)-1])
}
