package text

import "testing"

func TestMarkdown(t *testing.T) {
	for in, want := range map[string]string{
		"":                    "",
		"shop/web-1: in sync": "shop/web-1: in sync",
		"*a* _b_ ~ `c`":       "\\*a\\* \\_b\\_ \\~ \\`c\\`",
		"<img src=x>":         "&lt;img src=x&gt;",
		"![a](b)":             `!\[a\](b)`,
		`a\|b`:                `a\\&#124;b`,
		"a\r\n# b":            `a\\r\\n\# b`,
		"@team #12 GH-3":      `@&#8203;team \#&#8203;12 G&#8203;H-3`,
		"&commat;team":        "&amp;&#8203;commat;team",
		"https://a.example":   "https:&#8203;//a.example",
		"www.example :tada:":  "w&#8203;ww.example :&#8203;tada:",
		"    - item":          `\- item`,
		"1. item":             `1\. item`,
	} {
		if got := Markdown(in); got != want {
			t.Errorf("Markdown(%q) = %q, want %q", in, got, want)
		}
	}
}

func TestMarkdownCode(t *testing.T) {
	for in, want := range map[string]string{
		"":         "` `",
		"  ":       "`  `",
		"<b>@team": "`<b>@team`",
		"a``b`c":   "```a``b`c```",
		"`a":       "`` `a ``",
		" a ":      "`  a  `",
		"a|b":      "`a\\|b`",
		`a\|b`:     "`a\\\\\\|b`",
		"a\n\nb":   "`a\\n\\nb`",
	} {
		if got := MarkdownCode(in); got != want {
			t.Errorf("MarkdownCode(%q) = %q, want %q", in, got, want)
		}
	}
}
