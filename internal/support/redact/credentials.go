package redact

import (
	"regexp"
	"slices"
	"strings"
)

// Hidden replaces a secret value that is present.
const Hidden = "(hidden)"

// This file recognises credentials in any kind, such as in an env entry or a ConfigMap. Its rules are narrower than
// those for providers' kinds, because the values around a credential are what a diff is read for.

var (
	// capitalized is a word that starts with no separator before it, as in dbPassword and APIKey.
	capitalized = regexp.MustCompile(`[A-Z][a-z]+`)
	// credentialWord also matches words that are run together, as in PGPASSWORD.
	credentialWord = regexp.MustCompile(`passw(or)?d|passphrase|(secret|token|credential)s?$|(api|access|secret|private|master|account|license)keys?$|` +
		`^(pass|pwd|pw|pat|creds|dsn|salt|sig|authorization|bearer|requirepass)$`)
	// settingWords end the name of a setting that is about a credential, and is not one: secretName, TOKEN_TTL.
	settingWords = strings.Fields(`name names namespace ref refs path file dir url uri endpoint host port arn audience issuer provider store class
		type kind mode method policy header version region enabled ttl timeout expiry expiration interval seconds length size limit count`)
	// lookupWords come before "key" in the name of a key that selects something and unlocks nothing: topologyKey.
	lookupWords = strings.Fields("topology label annotation taint match selector partition sort routing cache primary public")
)

// credentialName reports whether a field, variable or key is named like a credential.
func credentialName(name string) bool {
	words := wordsOf(name)
	if len(words) == 0 || isSetting(words) {
		return false
	}
	switch last := len(words) - 1; words[last] {
	case "key", "keys":
		if last > 0 && !slices.Contains(lookupWords, words[last-1]) {
			return true
		}
	case "auth":
		return true
	}
	return slices.ContainsFunc(words, credentialWord.MatchString)
}

// wordsOf splits a name into words in lower case. It leaves out the domain of an annotation's key.
func wordsOf(name string) []string {
	spaced := capitalized.ReplaceAllString(name[strings.LastIndex(name, "/")+1:], " $0 ")
	return strings.FieldsFunc(strings.ToLower(spaced), func(r rune) bool { return r < 'a' || r > 'z' })
}

func isSetting(words []string) bool {
	return len(words) > 0 && slices.Contains(settingWords, words[len(words)-1]) || slices.Contains(words, "max") || slices.Equal(words, []string{"key"})
}

var (
	credentialShape = regexp.MustCompile(strings.Join([]string{
		`://[^\s/:@]*:(\d*[^\d\s@/][^\s@]*|\d+)@`, // a URL with a password, as opposed to a port
		`https?://[^\s/@]+@`,                      // a URL with a token in place of a user
		`\w:\S+@tcp\(`,                            // a MySQL data source name
		`hooks\.slack\.com/services/|discord(app)?\.com/api/webhooks/`,
		`PRIVATE KEY( BLOCK)?-----|AGE-SECRET-KEY-1`,
		`\beyJ[\w-]{8,}\.[\w-]{8,}\.`, // a JSON Web Token
		`\b(Bearer|Basic) [\w.~+/=-]{16,}|Authorization\W+(Bearer|Basic) [^\s$]`,
		`\bcurl .*(-u|--user) ?\S+:[^\s$]|\bmysql\w* (.* )?-p[^\s$]`,                              // a password among a command's arguments
		`(?i:passw(or)?d|requirepass|masterauth)([ \t]+|["'][ \t]*,[ \t]*)["']?[^\s$"'=:-]`,       // one after a space or a comma, as in netrc, SQL and PHP
		`\$(2[aby]|apr1|[56])\$\w+\$`,                                                             // a password's hash
		`\b(AKIA|ASIA)[A-Z0-9]{16}\b`,                                                             // an AWS access key
		`\b(gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_live_|sk-|AIza|hvs\.|npm_)[\w-]{20,}`, // the prefixes of well-known tokens
	}, "|"))
	// assignedName is a name that is given a value in an argument, a query or a file of settings. A colon counts only
	// before a space or after a quote, so that an image's tag does not.
	assignedName = regexp.MustCompile(`[\w.-]+(["']?[ \t]*=|["'][ \t]*:|:\s|>)|--[\w-]+[ \t]`)
	// noValue is what follows such a name when nothing is given away: a switch, a reference to a variable, or nothing.
	noValue = regexp.MustCompile(`^\s*["']?($|(true|false)\b|\$[({])`)
	// namedEntry is a name with its value beside it, as in YAML's {name: X, value: Y} and XML's name="X" value="Y".
	namedEntry = regexp.MustCompile(`\b(?:name|key)["':= ]+([\w.-]+)["',\s]+value["']?\s*[:=]`)
	anyName    = regexp.MustCompile(`[\w.-]+`)
)

// CredentialText reports whether text has the shape of a credential, or assigns a value to a name like one.
func CredentialText(text string) bool {
	isEntry := slices.ContainsFunc(namedEntry.FindAllStringSubmatch(text, -1), func(match []string) bool { return credentialName(match[1]) })
	return isEntry || credentialShape.MatchString(text) || slices.ContainsFunc(assignedName.FindAllStringIndex(text, -1), func(at []int) bool {
		return credentialName(text[at[0]:at[1]]) && !noValue.MatchString(text[at[1]:])
	})
}

// Credential reports whether a scalar at a path of field names looks like a credential, by name or by shape.
func Credential(path []string, value any) bool {
	text, isText := value.(string)
	if _, isSwitch := value.(bool); isSwitch || value == nil || isText && slices.Contains([]string{"", "true", "false"}, text) {
		return false
	}
	return namesCredential(path) || CredentialText(text)
}

// namesCredential looks at the last field, and at its parent, as in passwords.admin.
func namesCredential(path []string) bool {
	padded := slices.Concat([]string{"", ""}, path)
	parent, field := padded[len(padded)-2], padded[len(padded)-1]
	if parent == "labels" || parent == "matchLabels" {
		return false
	}
	return credentialName(field) || credentialName(parent) && !isSetting(wordsOf(field))
}

// EntryName returns the name of an entry such as {name: DB_PASSWORD, value: ...}, or "".
func EntryName(entry map[string]any) string {
	if name, named := entry["name"].(string); named {
		return name
	}
	key, _ := entry["key"].(string)
	return key
}

// MaskCredentials returns a copy of a JSON value at a path of field names, with Hidden in place of each credential.
func MaskCredentials(path []string, value any) any {
	switch value := value.(type) {
	case map[string]any:
		masked := make(map[string]any, len(value))
		for field, inner := range value {
			masked[field] = MaskCredentials(append(slices.Clip(path), field), inner)
		}
		if inner, has := masked["value"]; has {
			masked["value"] = MaskCredentials([]string{EntryName(value)}, inner)
		}
		return masked
	case []any:
		masked, flag := make([]any, len(value)), ""
		for i, item := range value {
			masked[i] = MaskCredentials(path, item)
			argument, _ := item.(string)
			if strings.HasPrefix(argument, "-") && !strings.ContainsAny(argument, "= ") {
				flag = argument
				continue
			}
			if !strings.HasPrefix(argument, "--") && Credential([]string{flag}, argument) {
				masked[i] = Hidden
			}
			flag = ""
		}
		return masked
	}
	if Credential(path, value) {
		return Hidden
	}
	return value
}

// CredentialPrinted is Credential for a value or message that another program has printed. Its path has positions in
// place of the names of list items, so the value of any entry may be that of DB_PASSWORD.
func CredentialPrinted(path []string, printed string) bool {
	isEntry := len(path) >= 2 && path[len(path)-1] == "value" && strings.Trim(path[len(path)-2], "0123456789") == ""
	isStructure := strings.Contains(printed, "map[") || strings.Contains(printed, "{")
	return isEntry || Credential(path, printed) || isStructure && slices.ContainsFunc(anyName.FindAllString(printed, -1), credentialName)
}
