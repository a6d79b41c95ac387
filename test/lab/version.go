package lab

import (
	"fmt"

	"github.com/blang/semver/v4"
	"k8s.io/client-go/discovery"
)

// Version is an API server's version. KUBEBUILDER_ASSETS can make it any, so
// a test that compares with it states its other versions relative to it.
type Version struct{ parsed semver.Version }

// Version asks the API server for its version.
func (c *Cluster) Version() (Version, error) {
	server, err := discovery.NewDiscoveryClientForConfig(c.Config)
	if err != nil {
		return Version{}, err
	}
	info, err := server.ServerVersion()
	if err != nil {
		return Version{}, err
	}
	parsed, err := semver.ParseTolerant(info.GitVersion)
	return Version{parsed: parsed}, err
}

// Plus returns the version that lies so many minors away, at the same patch level.
func (v Version) Plus(minors int) string {
	return fmt.Sprintf("v%d.%d.%d", v.parsed.Major, int(v.parsed.Minor)+minors, v.parsed.Patch)
}

func (v Version) String() string { return v.Plus(0) }
