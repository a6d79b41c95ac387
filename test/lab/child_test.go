package lab_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"testing"
	"time"

	"driftline.dev/driftline/test/lab"
)

const parentRole = "DRIFTLINE_LAB_TEST_PARENT"

// A kill is the harshest end: like a panic or a test timeout, it runs no clean-up.
func TestChildDiesWithAKilledParent(t *testing.T) {
	if os.Getenv(parentRole) != "" {
		actAsParent(t)
		return
	}
	// The child inherits the pipe, which therefore ends only when the child has gone too.
	reader, writer, err := os.Pipe()
	must(t, err)
	defer reader.Close()
	must(t, reader.SetReadDeadline(time.Now().Add(time.Minute)))

	cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), parentRole+"=1")
	cmd.Stdout = writer
	parent, err := lab.StartChild(cmd)
	must(t, err)
	defer parent.Kill()
	must(t, writer.Close())

	output := bufio.NewReader(reader)
	if line, err := output.ReadString('\n'); line != "started\n" {
		t.Fatalf("the parent said %q, %v", line, err)
	}
	parent.Kill()
	if _, err := io.ReadAll(output); err != nil {
		t.Fatalf("the child outlived its parent: %v", err)
	}
}

func actAsParent(t *testing.T) {
	cmd := exec.Command("sleep", "300")
	cmd.Stdout = os.Stdout
	child, err := lab.StartChild(cmd)
	must(t, err)
	fmt.Println("started")
	<-child.Done()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
