package text

import "unicode/utf8"

// Glob reports whether s matches a pattern in which * matches any text. Unlike in path.Match, that includes the
// slashes of label keys and context names. No other character is special, so none can widen an ignore rule.
func Glob(pattern, s string) bool { return match(pattern, s, false) }

// ShellGlob is Glob where ? also matches any one character, as people expect on a command line.
func ShellGlob(pattern, s string) bool { return match(pattern, s, true) }

func match(pattern, s string, questionMark bool) bool {
	// After a mismatch, the last * takes one more character and matching resumes from there.
	var starSeen bool
	var resumePattern, resumeText string
	for pattern != "" || s != "" {
		_, size := utf8.DecodeRuneInString(s)
		switch both := pattern != "" && s != ""; {
		case pattern != "" && pattern[0] == '*':
			pattern = pattern[1:]
			starSeen, resumePattern, resumeText = true, pattern, s
		case both && questionMark && pattern[0] == '?':
			pattern, s = pattern[1:], s[size:]
		case both && pattern[0] == s[0]:
			pattern, s = pattern[1:], s[1:]
		case starSeen && resumeText != "":
			_, size = utf8.DecodeRuneInString(resumeText)
			resumeText = resumeText[size:]
			pattern, s = resumePattern, resumeText
		default:
			return false
		}
	}
	return true
}
