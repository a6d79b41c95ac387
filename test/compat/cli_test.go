package compat

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

var (
	commandList = regexp.MustCompile(`(?m)^[\w ]*Commands:\n(  .*\n)+`)
	commandLine = regexp.MustCompile(`(?m)^  (\S+)`)
	// The groups are the shorthand, the name, the value, what a bare flag stands for, and the usage.
	flagLine = regexp.MustCompile(`(?m)^  (?:-(\w), |    )--([\w-]+)(?: ([^\s\[]+))?(\[=\S+\])?  +(.*)$`)
	// A default of several words is prose, which may be reworded.
	flagDefault = regexp.MustCompile(`\(default (\S+)\)$`)

	// flagTypes are the values in help that name a type. Any other is a placeholder, which may be reworded.
	flagTypes = []string{"string", "strings", "stringArray", "int", "duration"}
	// connectionFlags are kubectl's, which help does not list.
	connectionFlags = strings.Fields(`as as-group as-uid certificate-authority client-certificate client-key cluster
		disable-compression insecure-skip-tls-verify password proxy-url request-timeout server tls-server-name token user username`)
)

func TestCommandsAndFlags(t *testing.T) {
	t.Parallel()
	present := facts{}
	addCommand(t, present)
	hold(t, "commands.txt", present)
}

func addCommand(t *testing.T, present facts, path ...string) {
	t.Helper()
	with := func(args ...string) []string { return slices.Concat(path, args) }
	name, help := strings.Join(append([]string{"driftline"}, path...), " "), string(output(t, with("--help")...))
	present.add(name, "command")
	for _, match := range flagLine.FindAllStringSubmatch(help, -1) {
		addFlag(present, name, match)
		if match[2] == "output" {
			// The last line is a directive for the shell.
			formats := lines(output(t, append([]string{"__complete"}, with("--output", "")...)...))
			for _, format := range formats[:len(formats)-1] {
				present.add(name+" --output", "takes %s", format)
			}
		}
	}
	// With --help the flags are parsed, and nothing is run.
	probe := with("--help")
	for _, flag := range connectionFlags {
		probe = append(probe, "--"+flag+"=1")
	}
	if run(t, probe...).code == 0 {
		present.add(name, "takes kubectl's connection flags")
	}
	for _, child := range commandLine.FindAllStringSubmatch(strings.Join(commandList.FindAllString(help, -1), ""), -1) {
		addCommand(t, present, with(child[1])...)
	}
}

func addFlag(present facts, command string, match []string) {
	subject, shorthand, value, bare := command+" --"+match[2], match[1], match[3], match[4]
	var fallback string
	if found := flagDefault.FindStringSubmatch(match[5]); found != nil {
		fallback = found[1]
	}
	if value == "" && (fallback == "" || fallback == "true") {
		present.add(subject, "is a switch, default %s", cmp.Or(fallback, "false"))
	} else {
		present.add(subject, "takes a value%s, default %s", bare, cmp.Or(fallback, "unset"))
	}
	if slices.Contains(flagTypes, value) {
		present.add(subject, "type %s", value)
	}
	if shorthand != "" {
		present.add(subject, "shorthand -%s", shorthand)
	}
}

func TestExitCodesAndJSON(t *testing.T) {
	t.Parallel()
	codes, fields := facts{}, facts{}
	for _, line := range lines(read(t, testdata, "invocations.txt")) {
		args := strings.Fields(line)
		got := run(t, args...)
		codes.add(line, "exits %d", got.code)
		if !strings.HasSuffix(line, "-o json") {
			continue
		}
		if err := addJSON(fields, args[0], got.stdout); err != nil {
			t.Errorf("driftline %s: %v\n%s", line, err, got.stderr)
		}
	}
	// Only a build inside a Git checkout has it.
	delete(fields, "version .commit: string")
	hold(t, "exit-codes.txt", codes)
	hold(t, "json.txt", fields)
}

// addJSON adds the path and type of each field that a command printed.
func addJSON(present facts, command string, document []byte) error {
	var top map[string]any
	if err := json.Unmarshal(document, &top); err != nil {
		return err
	}
	if kind, ok := top["kind"]; ok {
		present.add(command, "kind %v of %v", kind, top["apiVersion"])
	}
	// After its header, a snapshot holds other systems' objects.
	if items, ok := top["items"].([]any); ok && len(items) > 0 {
		top["items"] = items[:1]
	}
	for key, value := range top {
		addValue(present, command+" ."+key, value)
	}
	return nil
}

func addValue(present facts, path string, value any) {
	switch value := value.(type) {
	case map[string]any:
		present.add(path, "object")
		for key, field := range value {
			addValue(present, path+"."+key, field)
		}
	case []any:
		present.add(path, "array")
		// Whether there is anything to note is free to change.
		if strings.HasSuffix(path, ".notes") {
			return
		}
		for _, item := range value {
			addValue(present, path+"[]", item)
		}
	case string:
		present.add(path, "string")
		if _, err := time.Parse(time.RFC3339, value); err == nil {
			present.add(path, "time")
		}
	case float64:
		present.add(path, "number")
	case bool:
		present.add(path, "boolean")
	}
}
