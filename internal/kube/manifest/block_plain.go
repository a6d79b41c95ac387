package manifest

import "bytes"

// keyEnd returns the index of the colon that makes the start of line a key, or -1.
func keyEnd(line []byte) int {
	if isQuote(line[0]) {
		if end := closingQuote(line[1:], line[0]); end >= 0 && isKeyColon(line, end+2) {
			return end + 2
		}
		return -1
	}
	return firstKeyColon(line)
}

func firstKeyColon(line []byte) int {
	for at := 0; ; at++ {
		offset := bytes.IndexByte(line[at:], ':')
		if offset < 0 {
			return -1
		}
		if at += offset; isKeyColon(line, at) {
			return at
		}
	}
}

func isKeyColon(line []byte, at int) bool {
	return at < len(line) && line[at] == ':' && (at+1 == len(line) || line[at+1] == ' ')
}

func startsPlain(text []byte) bool {
	switch text[0] {
	case '-', '?', ':':
		return len(text) > 1 && text[1] != ' '
	case ' ', ',', '[', ']', '{', '}', '#', '&', '*', '!', '|', '>', '\'', '"', '%', '@', '`':
		return false
	}
	return true
}

// staysPlain reports whether a plain scalar runs to the end of line.
func staysPlain(line []byte) bool { return firstKeyColon(line) < 0 && !hasComment(line) }

func hasComment(text []byte) bool {
	at := bytes.IndexByte(text, '#')
	return at == 0 || at > 0 && bytes.Contains(text, []byte(" #"))
}

// isPlainString reports whether YAML 1.1 surely takes unquoted text for a string.
// Dates count, as the library hands them on as they are written.
func isPlainString(text []byte) bool {
	switch string(text) {
	case "y", "Y", "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON",
		"n", "N", "no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF",
		"~", "null", "Null", "NULL", "<<":
		return false
	}
	first := text[0]
	return !isDigit(first) && first != '+' && first != '-' && first != '.' || !mayBeNumber(text)
}

// mayBeNumber errs towards true, but clears what is common: UIDs, addresses, hashes and quantities.
func mayBeNumber(text []byte) bool {
	const hexDigits = "0123456789abcdefABCDEF"
	text = skipSigns(text)
	switch {
	case bytes.EqualFold(text, []byte(".inf")), bytes.EqualFold(text, []byte(".nan")):
		return true
	case bytes.IndexByte(text, '_') >= 0:
		// The library drops underscores wherever they stand.
		return len(bytes.TrimLeft(text, hexDigits+"xXoO_+-.")) == 0
	case len(text) > 1 && text[0] == '0' && bytes.IndexByte([]byte("xXoObB"), text[1]) >= 0:
		return len(bytes.TrimLeft(skipSigns(text[2:]), hexDigits)) == 0
	}
	rest := skipDigits(bytes.TrimPrefix(skipDigits(text), []byte(".")))
	if len(rest) > 0 && (rest[0] == 'e' || rest[0] == 'E') {
		rest = skipDigits(skipSigns(rest[1:]))
	}
	// A lone dot is a key in managedFields.
	return len(rest) == 0 && string(text) != "."
}

// isJSONLiteral reports whether plain text is already what convertYAML would write for it.
func isJSONLiteral(text []byte) bool {
	switch string(text) {
	case "true", "false", "null", "0":
		return true
	}
	const digitsThatFitInt64 = 18
	digits := bytes.TrimPrefix(text, []byte("-"))
	return len(digits) > 0 && len(digits) <= digitsThatFitInt64 && digits[0] != '0' && len(skipDigits(digits)) == 0
}

func isDigit(char byte) bool { return '0' <= char && char <= '9' }

func skipDigits(text []byte) []byte {
	for len(text) > 0 && isDigit(text[0]) {
		text = text[1:]
	}
	return text
}

func skipSigns(text []byte) []byte { return bytes.TrimLeft(text, "+-") }
