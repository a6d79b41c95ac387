// Package buildinfo says which build of Driftline is running.
package buildinfo

import (
	"cmp"
	"runtime"
	"runtime/debug"
)

// The linker sets these for hack/dist and the Dockerfile.
var version, commit string

// Info identifies a build.
type Info struct {
	// Version is "devel" if neither the linker nor Go recorded one.
	Version   string `json:"version"`
	Commit    string `json:"commit,omitempty"`
	GoVersion string `json:"goVersion"`
	Platform  string `json:"platform"`
}

// Read describes the running program.
func Read() Info {
	recorded, _ := debug.ReadBuildInfo()
	return complete(Info{version, commit, runtime.Version(), runtime.GOOS + "/" + runtime.GOARCH}, recorded)
}

// complete fills the fields that the linker did not set from Go's own build information, as after go install.
func complete(info Info, recorded *debug.BuildInfo) Info {
	if recorded != nil {
		if recorded.Main.Version != "(devel)" {
			info.Version = cmp.Or(info.Version, recorded.Main.Version)
		}
		for _, setting := range recorded.Settings {
			if setting.Key == "vcs.revision" {
				info.Commit = cmp.Or(info.Commit, setting.Value)
			}
		}
	}
	info.Version = cmp.Or(info.Version, "devel")
	return info
}
