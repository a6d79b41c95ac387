// Package web tests the web page. The tests that need Chromium have the build tag browser.
package web

import (
	"os"
	"testing"

	"driftline.dev/driftline/test/e2e/harness"
)

func TestMain(m *testing.M) { os.Exit(harness.Main(m)) }
