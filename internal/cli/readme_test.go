package cli_test

import (
	"os"
	"strings"
	"testing"
)

func TestTheReadmeShowsWhatItsCommandsPrint(t *testing.T) {
	t.Chdir("../..")
	readme, err := os.ReadFile("README.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := strings.Split(string(readme), "$ go run ./cmd/driftline ")[1:]
	if len(examples) == 0 {
		t.Fatal("the README shows no command")
	}
	for _, example := range examples {
		command, shown, _ := strings.Cut(example, "\n")
		shown, _, _ = strings.Cut(shown, "```")
		if got := string(run(t, nil, strings.Fields(command)...)); strings.TrimSpace(got) != strings.TrimSpace(shown) {
			t.Errorf("driftline %s prints\n%s\nbut the README shows\n%s", command, got, shown)
		}
	}
}
