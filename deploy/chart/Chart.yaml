apiVersion: v2
name: driftline
description: Publishes drift, versions and rollout progress in status, for GitOps to gate on
type: application
version: 0.1.0
appVersion: 0.1.0
