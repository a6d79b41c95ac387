package text

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

func TestGlobsAgreeWithRegularExpressions(t *testing.T) {
	random, alphabet := rand.New(rand.NewPCG(1, 2)), []rune("aa/éè**?")
	draw := func() string {
		chars := make([]rune, random.IntN(6))
		for i := range chars {
			chars[i] = alphabet[random.IntN(len(alphabet))]
		}
		return string(chars)
	}
	for range 5000 {
		pattern, s := draw(), draw()
		expression := "^" + strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*") + "$"
		if want := regexp.MustCompile(expression).MatchString(s); Glob(pattern, s) != want {
			t.Fatalf("Glob(%q, %q) is not %t", pattern, s, want)
		}
		if want := regexp.MustCompile(strings.ReplaceAll(expression, `\?`, ".")).MatchString(s); ShellGlob(pattern, s) != want {
			t.Fatalf("ShellGlob(%q, %q) is not %t", pattern, s, want)
		}
	}
}
