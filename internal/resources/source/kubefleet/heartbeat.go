package kubefleet

import (
	"errors"
	"fmt"
	"time"

	"driftline.dev/driftline/internal/kube"
)

// The hub keeps a dead member's last status under the current generation, so only the agent's heartbeat tells that
// the status is old.

const (
	// agentTimeout is how long KubeFleet's scheduler waits for a heartbeat, or for an agent to be healthy again.
	agentTimeout = 5 * time.Minute
	// missedHeartbeats extends the timeout for a member whose period is long. It can be up to 10 minutes.
	missedHeartbeats = 3
)

var memberClusters = kube.Custom[memberCluster](kube.Spec{Group: "cluster.kubernetes-fleet.io", Kind: "MemberCluster", Versions: versions}, nil)

type memberCluster struct {
	kube.Meta `json:"metadata"`
	Spec      struct {
		PeriodSeconds int32 `json:"heartbeatPeriodSeconds"`
	} `json:"spec"`
	Status struct {
		Agents []agentStatus `json:"agentStatus"`
	} `json:"status"`
}

type agentStatus struct {
	Type       string          `json:"type"`
	Heartbeat  time.Time       `json:"lastReceivedHeartbeat"`
	Conditions kube.Conditions `json:"conditions"`
}

// agent returns the status of the agent that applies and compares. The others are for networking.
func (c *memberCluster) agent() agentStatus {
	for _, agent := range c.Status.Agents {
		if agent.Type == "MemberAgent" {
			return agent
		}
	}
	return agentStatus{}
}

// whySilent says why a member's agent cannot be taken to be comparing, or nothing. For an agent that can, it records
// when its heartbeat will be too old.
func (r *reader) whySilent(name string) string {
	members, err := memberClusters.Peek(r.hub)
	switch {
	case members.Absent(), errors.Is(err, kube.ErrNotInstalled), errors.Is(err, kube.ErrNotRecorded):
		r.note("no MemberCluster was read, so heartbeats were not checked, and a member's status may be old")
		return ""
	case err != nil:
		return fmt.Sprintf("its heartbeat could not be checked: %v", err)
	}
	member := members.Get("", name)
	if member == nil || member.Deleting() {
		return fmt.Sprintf("MemberCluster %s is gone or is leaving the fleet", name)
	}
	now := r.hub.ReadAt()
	if now.IsZero() {
		r.note("the dump records no time, so heartbeats were compared only with one another; give the time of the dump")
		now = r.latestHeartbeat()
	}
	agent := member.agent()
	timeout := max(agentTimeout, missedHeartbeats*time.Duration(member.Spec.PeriodSeconds)*time.Second)
	joined, healthy := agent.Conditions.Get("Joined"), agent.Conditions.Get("Healthy")
	switch {
	case agent.Heartbeat.IsZero():
		return fmt.Sprintf("the agent of MemberCluster %s has never sent a heartbeat", name)
	case now.Sub(agent.Heartbeat) >= timeout:
		return fmt.Sprintf("the agent of MemberCluster %s has stopped sending heartbeats, so the hub's status is old; look at the member agent in that cluster", name)
	case joined.Present() && !joined.True():
		return fmt.Sprintf("the agent of MemberCluster %s has not joined the fleet: %s", name, describe(joined, false))
	case healthy.Present() && !healthy.True() && now.Sub(healthy.Since) >= agentTimeout:
		return fmt.Sprintf("the agent of MemberCluster %s is not healthy: %s", name, describe(healthy, false))
	}
	r.set.ExpiresIn(agent.Heartbeat.Add(timeout).Sub(now))
	return ""
}

// latestHeartbeatIn returns the earliest time at which a dump can have been taken.
func latestHeartbeatIn(hub *kube.View) (latest time.Time) {
	members, _ := memberClusters.Peek(hub) // whySilent has reported the error.
	for _, member := range members.All() {
		if heartbeat := member.agent().Heartbeat; heartbeat.After(latest) {
			latest = heartbeat
		}
	}
	return latest
}
