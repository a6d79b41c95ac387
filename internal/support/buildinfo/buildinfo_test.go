package buildinfo

import (
	"runtime/debug"
	"testing"
)

func TestTheStampWinsOverWhatGoRecorded(t *testing.T) {
	installed := &debug.BuildInfo{
		Main:     debug.Module{Version: "v0.2.0+dirty"},
		Settings: []debug.BuildSetting{{Key: "vcs", Value: "git"}, {Key: "vcs.revision", Value: "abc"}},
	}
	for name, c := range map[string]struct {
		stamped  Info
		recorded *debug.BuildInfo
		want     Info
	}{
		"stamped":         {Info{Version: "v1.0.0", Commit: "def"}, installed, Info{Version: "v1.0.0", Commit: "def"}},
		"go install":      {Info{}, installed, Info{Version: "v0.2.0+dirty", Commit: "abc"}},
		"without git":     {Info{}, &debug.BuildInfo{Main: debug.Module{Version: "(devel)"}}, Info{Version: "devel"}},
		"without modules": {Info{}, nil, Info{Version: "devel"}},
	} {
		if got := complete(c.stamped, c.recorded); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
