package drain

import (
	"driftline.dev/driftline/internal/kube"
	"driftline.dev/driftline/internal/kube/builtin"
	"driftline.dev/driftline/internal/nodes/pool"
	"driftline.dev/driftline/internal/support/text"
)

// VolumeBlockers returns a blocker for each volume that is still attached to a drained Node.
func VolumeBlockers(attachments kube.Set[*builtin.Attachment], node string) []pool.Blocker {
	var blockers []pool.Blocker
	for _, attachment := range attachments.By(builtin.AttachmentsByNode, node) {
		message := "PersistentVolume " + attachment.Volume + " has not detached"
		if attachment.DetachError != "" {
			message += ": " + text.OneLine(attachment.DetachError)
		}
		blockers = append(blockers, VolumeBlocker("PersistentVolume", attachment.Volume, message+"."))
	}
	return blockers
}

// VolumeBlocker returns the blocker for a deletion that waits for volumes.
func VolumeBlocker(kind, object, message string) pool.Blocker {
	return pool.Blocker{
		Reason: pool.VolumeDetach, ObjectKind: kind, Object: object, Message: message, Clears: pool.Maybe,
		Fix: "Look at the Node's VolumeAttachments and the CSI driver's log.",
	}
}
